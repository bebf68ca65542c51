name: chest
description: The vocabulary of the chest packs, and the targets that they share.
# A chest impression often leaves out, or calls "clear", what the findings describe.
impression_decides: false
