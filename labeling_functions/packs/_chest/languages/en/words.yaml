words:
  small: [little if any]
  likewise: [it|this|that measures|measured, it now measures]
  verb: [passes, ends, terminates, courses]
  earlier: [previous]
