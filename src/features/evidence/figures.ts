// The measured figures are those of docs/training.md and docs/printed-menus.md, and a test holds them to it.

/** Read in abstract or excerpt only, so nothing more is claimed of them. */
export const studies = [
  {
    finding: 'Being quizzed improves learning.',
    use: 'So a lesson is mostly questions.',
    effect: 'g = 0.50, across 222 studies',
    source: 'Yang, Luo, Vadillo, Yu & Shanks, Psychological Bulletin, 2021',
    doi: '10.1037/bul0000309',
  },
  {
    finding: 'Spaced quizzing beats cramming.',
    use: 'So each fact comes back over several days.',
    effect: 'g = 0.74',
    source: 'Latimier, Peyre & Ramus, Educational Psychology Review, 2021',
    doi: '10.1007/s10648-020-09572-8',
  },
  {
    finding: 'Game elements help people learn.',
    use: 'So there are points, streaks and badges.',
    effect: 'g = 0.49',
    source: 'Sailer & Homner, Educational Psychology Review, 2020',
    doi: '10.1007/s10648-019-09498-w',
  },
];

export const simulatedMenu = { dishes: 45, wines: 60, cocktails: 12 };

/** The median server's daily lessons to the first stage, and to the last. */
export const simulatedServers = {
  veteran: { label: 'Someone who has worked the menu', ready: 7, expert: 24 },
  quick: { label: 'A quick learner', ready: 9, expert: 44 },
  typical: { label: 'A typical learner', ready: 19, expert: 101 },
};

/** Shares, as means over menus. */
export const readings = {
  pdfs: { label: 'PDFs', menus: 66, found: 0.94, priced: 0.97 },
  documents: { label: 'Word files and web pages', menus: 11, found: 0.94, priced: 0.95 },
  photos: { label: 'Photos and scans', menus: 7, found: 0.88, priced: 0.92 },
  unfitted: { label: 'All, at first try', menus: 84, found: 0.93, priced: 0.96 },
};
