words:
  small: [little if any]
  likewise: [it|this|that measures|measured, it now measures]
  verb: [passes, ends, terminates, courses,
    size|sizes|dimensions|index|ratio (is|are|was|has|have) (slightly|mildly|markedly) increased]
  setting: [on (a|the) background of, in (a|the) patient|case with]
  earlier: [previous]
