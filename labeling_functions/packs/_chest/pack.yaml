name: chest
description: The vocabulary of the chest packs, and the targets that they share.
# A chest impression often leaves out, or calls "clear", what the findings describe.
impression_decides: false
other_exams: [other_part]
own_exam: [lung, airways, pleura, heart, mediastinum, cardiomediastinum, chest_wall, rib]
