/**
 * Every style on screen, by its role: in the dark theme, the light one, the terminal's own 16 colours, and no colour.
 * A style is any of a text colour, `on` and a background, and attributes.
 */
// biome-ignore format: the columns are easier to compare on one line a role
export const ROLES = {
  // The frame and the panels.
  page: ['on #13161c', 'on #f8f6f1', '', ''],
  bar: ['on #1f242e', 'on #e6e3db', '', ''],
  panel: ['on #1b2029', 'on #edeae3', '', ''],
  text: ['#d9dee7', '#232933', '', ''],
  strong: ['#ffffff bold', '#0b0e13 bold', 'bold', 'bold'],
  faint: ['#9ba5b7', '#575f6c', '', ''],
  rule: ['#9ba5b7', '#575f6c', 'dim', 'dim'],
  accent: ['#74b6ff bold', '#0a52b0 bold', 'cyan bold', 'bold'],
  selected: ['#ffffff on #2d5fb8 bold', '#ffffff on #2560c4 bold', 'inverse bold', 'inverse bold'],
  button: ['#eef1f6 on #323a47', '#14181f on #d6d2c8', '', ''],
  good: ['#62dcb0', '#00664a', 'green', ''],
  bad: ['#ff9585 bold', '#ab1f14 bold', 'red bold', 'bold'],
  quietGood: ['#62dcb0 on #14362a', '#00664a on #d3eede', 'green', ''],
  goodBadge: ['#06241a on #4fd0a2 bold', '#ffffff on #067555 bold', 'black on green', 'bold'],
  badBadge: ['#ffffff on #c4352b bold', '#ffffff on #c4352b bold', 'whiteBright on red bold', 'inverse bold'],
  triumph: ['#231a00 on #ffd45e bold', '#231a00 on #f7c63c bold', 'black on yellowBright', 'inverse bold'],

  // The board: its tiles, and what is written on them.
  tile: ['on #1e242e', 'on #f1eee7', '', ''],
  peerTile: ['on #22324f', 'on #dce8f9', '', ''],
  goodTile: ['on #12402f', 'on #b9e8d0', 'black on green', ''],
  badTile: ['on #55211f', 'on #f9cbc2', 'whiteBright on red', ''],
  flashTile: ['#06241a on #7ff0c8', '#ffffff on #067555', 'black on greenBright', 'inverse'],
  faultTile: ['#ffffff on #c4352b', '#ffffff on #c4352b', 'red on whiteBright', ''],
  cursorTile: ['#ffffff on #2f66cc', '#ffffff on #2560c4', 'whiteBright on blue', 'inverse'],
  litTile: ['#fff3c4 on #6b5510', '#2b2000 on #f8dc7c', 'black on yellow', ''],
  selectedTile: ['on #2b4f94', 'on #9fc2f5', 'black on cyan', 'inverse dim'],
  blockedTile: ['on #171b22', 'on #cfccc4', '', ''],
  shade: ['#b0c8ff', '#28304a', '', ''],
  clueTile: ['on #27457f', 'on #c3d9f8', '', ''],
  mark: ['#14181f on #d9dee7', '#ffffff on #39414f', 'black on white', 'bold'],
  whiteDot: ['#ffffff', '#12161d', 'whiteBright on black', ''],
  blackDot: ['#d9dee7', '#000000', 'black on white', ''],
  cageSum: ['#ffd75e', '#7a4f00 bold', 'yellow bold', 'bold'],
  border: ['#b4bfd2', '#39414f', 'bold', ''],
  given: ['#f4f6fa bold', '#12161d bold', 'bold', 'bold'],
  entry: ['#7cbcff', '#0a52b0', 'cyan', ''],
  tried: ['#ffab5e', '#8a4500', 'yellow', ''],
  boxMark: ['#04201c on #5ff0dc bold', '#ffffff on #00706a bold', 'black on cyan', 'bold'],
  note: ['#a3adbf', '#555d6a', '', 'dim'],
  litNote: ['#fff3c4 on #6b5510 bold', '#231a00 on #f7c63c bold', 'black on yellow', 'inverse bold'],

  // A step of a technique.
  stepTile: ['on #33304f', 'on #ddd5f5', 'black on white', ''],
  linkTile: ['on #544a94', 'on #bfaff2', 'whiteBright on magenta', ''],
  stepFirst: ['#04202e on #6fd3ff bold', '#04202e on #6fd3ff bold', 'black on cyan', 'bold'],
  stepSecond: ['#2b0a30 on #efa6ff bold', '#2b0a30 on #e79bf7 bold', 'whiteBright on magenta', 'bold'],
  stepThird: ['#2e1500 on #ffab5e bold', '#2e1500 on #ffab5e bold', 'black on yellowBright', 'bold'],
  stepTrue: ['#06241a on #62dcb0 bold', '#06241a on #4fd0a2 bold', 'black on green', 'bold'],
  stepFalse: ['#231a00 on #ffd45e bold', '#231a00 on #f7c63c bold', 'black on yellow', 'bold'],
  stepGone: ['#ffffff on #d0392e bold struck', '#ffffff on #c4352b bold struck', 'whiteBright on red bold struck', 'inverse bold'],

  // The player's paints.
  paint1: ['#ffffff on #0b7285', '#06242b on #7fdbe8', 'black on cyan', 'bold'],
  paint2: ['#ffffff on #a8500a', '#2e1500 on #ffb877', 'black on yellowBright', 'bold'],
  paint3: ['#ffffff on #8438ad', '#2b0a30 on #dcaaf5', 'whiteBright on magenta', 'bold'],
  paint4: ['#ffffff on #52750c', '#182400 on #bfe063', 'black on greenBright', 'bold'],

  // The card table.
  felt: ['#cdeedb on #14603f', '#e6f7ec on #1b714c', 'black on green', ''],
  rim: ['on #5d3a20', 'on #8a5a31', '', ''],
  plate: ['#ffffff on #0b4229 bold', '#ffffff on #0e4d31 bold', 'whiteBright on black', 'bold'],
  pickedPlate: ['#0b4229 on #cdeedb bold', '#0b4229 on #e6f7ec bold', 'black on whiteBright', 'inverse'],
  cardFace: ['on #f6f2e8', 'on #fffdf7', 'on whiteBright', 'inverse'],
  shadedCard: ['on #ddd7c8', 'on #e6e0d1', 'on white', 'inverse'],
  cardEdge: ['#6f6a5e', '#6f6a5e', 'black', ''],
  cardBack: ['#c3d5ff on #27479a', '#c3d5ff on #27479a', 'whiteBright on blue', ''],
  redSuit: ['#bd1a2a bold', '#bd1a2a bold', 'red', ''],
  blackSuit: ['#16181d bold', '#16181d bold', 'black', ''],
  winningCard: ['on #ffd95e', 'on #ffd95e', 'on yellowBright', 'bold'],
  chartBar: ['#4fd0a2', '#067555', 'green', ''],

  // The letter matrix.
  letterA: ['#f4f6fa bold', '#12161d bold', 'bold', 'bold'],
  letterZ: ['#ffd75e', '#8a4500', 'yellow', ''],
  // The statistics.
  plot: ['#74b6ff', '#0a52b0', 'cyan', ''],
  playedDay: ['#62dcb0', '#00664a', 'green', 'bold'],
  dailyDay: ['#ffd45e', '#8a5a00', 'yellow', 'bold'],
} as const satisfies Record<string, readonly [string, string, string, string]>;

export type Role = keyof typeof ROLES;
