/**
 * What the mind reader says to a nine-year-old. `shape`, `reply`, `yours`, `mine`, `first`, `second`
 * and `third` are little pictures of hands, and `run` is a row of them.
 */
export const MIND_READER = {
  // Adds one more picture to a row.
  'mind.run': '{run}, {shape}',

  // "You play" describes a habit of the player. It is never an order.
  'mind.favourite':
    'You play {shape}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.afterYours':
    'After {run} you play {shape}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.afterMine':
    'After my {run} you play {shape}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.afterRound':
    'After your {yours} and my {mine} you play {shape}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.stay':
    '{after, select, win {After a win you play the same again} draw {After a draw you play the same again} loss {After losing you play the same again} other {You play the same again}}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.circle':
    '{after, select, win {After a win you play in the order {first}, {second}, {third}} draw {After a draw you play in the order {first}, {second}, {third}} loss {After losing you play in the order {first}, {second}, {third}} other {You play in the order {first}, {second}, {third}}}: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.copy':
    'You copy my last move: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.beatLast':
    'You play what beats my last move: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.loseToLast':
    'You play what loses to my last move: {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.counted':
    'I counted {rounds, plural, one {the last round} other {the last # rounds}}. So I expected {shape}, and played {reply} to beat it.',

  'mind.myHabit': 'I thought you would try to beat my {mine}',
  'mind.myHabit.detail':
    'I have habits too! At moments like this I played {mine} {hits, plural, one {# time} other {# times}} out of {total, number}. So I expected {shape}, and played {reply} to beat it.',
  'mind.repeat': 'This happened before, and then you played {shape}',
  'mind.hunch': 'I had a feeling you would play {shape}',
  'mind.hunch.detail':
    'I try lots of ideas about you at once. The best ones said {shape}, so I played {reply} to beat it.',
  'mind.overdue':
    'You had not played {shape} for {rounds, plural, one {# round} other {# rounds}}, so I expected it',

  'mind.guess': 'That was just a guess',
  'mind.guess.noHabit': 'I had not seen a clear habit yet.',
  'mind.guess.losing': 'My ideas about you kept going wrong, so I picked at random.',
  'mind.customs': 'Lots of people would have played {shape} next',

  'mind.noHabit': 'I didn’t find any habit',
  'mind.strongest': 'That is your strongest habit. Luck alone would give about 1 time out of 3.',
  'mind.maybeLuck': 'That might be a habit, or it might be luck. Play more rounds to find out.',
  'mind.predictable':
    'I read your mind {hits, plural, one {# time} other {# times}} out of {total, number}!',
  'mind.unclear':
    'I guessed right {hits, plural, one {# time} other {# times}} out of {total, number}. Maybe I was lucky',
  'mind.hard':
    'You are hard to read! I guessed right {hits, plural, one {# time} other {# times}} out of {total, number}',
  'mind.chance': 'Pure guessing is right about 1 time out of 3.',
} as const;
