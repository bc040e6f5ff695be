# How controls are ranked for a goal. The runtime ranks a live page, and axbridge/grounding a snapshot.

numbers:
  # What a goal's word is worth in a control's own label, in its row or card, and in a heading above it.
  ownWorth: 1.0
  nearWorth: 0.7
  titleWorth: 0.5
  # Fields and links lead up to a goal; a button more often completes it.
  nonButtonShare: 0.7
  # Pieces of text to either side of a control. Text further off is not about it.
  reach: 25
  # In characters.
  maxGoal: 2000
  minChars: 300
  labelLength: 60
  pieceLength: 50
  contextLength: 110

words:
  cardRoles: [row, listitem, article]
  functionWords: [a, an, and, are, as, at, be, by, for, from, is, it, its, of, or, that, the, then, this, to, with]
  # What follows one of these, to the end of its clause, is what the goal rules out.
  negations: [not, never, without, except, rather than, instead of]
  numerals: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# Parts of regular expressions, in the syntax that Python and iOS 15 share.
patterns:
  # Thai, kana, Han and Hangul. No spaces mark where their words end, so pairs of letters stand for the words.
  unspaced: '\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af'
  # A word with an English ending. One of the two groups is the word without it.
  stem: '^(.{3,}?)(?:ing|ed|es|e)$|^(.{2,}[^s])s$'
