import { categories } from '../../src/domain/assessment/categories.ts';
import { project } from '../../src/domain/assessment/projection.ts';
import { site } from '../../src/site.ts';

// When each sentence of a report is true, in terms of what the visitor picked on the form. This
// is written apart from the rules that choose the sentences, so that it can catch them out.

const HALF_OR_FEWER = ['p0_10', 'p11_30', 'p31_50'];
const MOST = ['p71_85', 'p86_95', 'p96_100'];
const SELDOM = ['never', 'rarely'];
const USUALLY = ['often', 'always'];

const among = (options, answer) => options.includes(answer);
const startsWell = ({ q5, q6, q7, q8 }) =>
  q5 === 'yes' &&
  !among(['h0_2', 'h3_5', 'h6_10'], q6) &&
  among(['m0_2', 'm3_6', 'm7_10'], q7) &&
  q8 <= 15;
const soundsAlike = ({ q9, q11, q12 }) => q9 >= 4 && !among(USUALLY, q11) && q12 === 'yes';
const knowsBasics = ({ q1, q2, q3, q4 }) =>
  q1 >= 3 && among(MOST, q2) && !among(USUALLY, q3) && !among(HALF_OR_FEWER, q4);
const recommends = ({ q13, q14 }) => among(USUALLY, q13) && q14.length >= 3;
const actsOnFeedback = ({ q21, q22 }) => q21 === 'yes' && among(USUALLY, q22);

const FINDINGS = {
  'A new hire gets five hours of menu training at most.': ({ q6 }) => among(['h0_2', 'h3_5'], q6),
  'With no written plan, training depends on who is on that day.': ({ q5 }) => q5 === 'no',
  'New hires start well.': startsWell,
  'New hires get a thorough start.': startsWell,
  'Managers spend over ten hours a week re-teaching the menu.': ({ q7 }) =>
    among(['m11_15', 'm16_plus'], q7),
  'A new server takes over two weeks to work a section alone.': ({ q8 }) => q8 > 14,

  'Service varies from one shift to the next.': ({ q9 }) => q9 <= 2,
  'Many of your staff do not know new items on day one.': ({ q19 }) => !among(MOST, q19),
  'Most shifts sound alike.': soundsAlike,
  'Guests get much the same service all week.': soundsAlike,
  'A wrong description often costs you a comp or a remake.': ({ q11 }) => among(USUALLY, q11),
  'Menu changes go live before staff are trained on them.': ({ q17 }) => q17 === 'no',
  'The team has no agreed wording for the dishes.': ({ q12 }) => q12 === 'no',
  'Most shifts start with no menu briefing.': ({ q10 }) => among(SELDOM, q10),

  'At least half of your staff cannot name a dish’s allergens without checking.': ({ q2 }) =>
    among(HALF_OR_FEWER, q2),
  'Some of the team know the allergens and some do not.': ({ q2 }) => q2 === 'p51_70',
  'The basics are known.': knowsBasics,
  'The team knows the menu well.': (a) => knowsBasics(a) && a.q1 >= 4 && among(MOST, a.q4),
  'Servers are not confident describing the dishes.': ({ q1 }) => q1 <= 2,
  'Servers often leave the table to ask the kitchen.': ({ q3 }) => among(USUALLY, q3),
  'At least half of your staff cannot describe the wines by the glass.': ({ q4 }) =>
    among(HALF_OR_FEWER, q4),

  'Servers rarely or never suggest a pairing unless they are asked.': ({ q13 }) =>
    among(SELDOM, q13),
  'Pairings get suggested, but not by habit.': ({ q13 }) => q13 === 'sometimes',
  'The team recommends well.': (a) => recommends(a) && !among(HALF_OR_FEWER, a.q15) && a.q16 >= 3,
  'Recommending is part of your service.': recommends,
  'At least half of your tables pass on a server’s suggestion.': ({ q15 }) =>
    among(HALF_OR_FEWER, q15),
  'Servers are uneasy recommending a better bottle.': ({ q16 }) => q16 <= 2,
  'Servers routinely make two kinds of suggestion at most.': ({ q14 }) => q14.length <= 2,

  'You do not collect feedback from guests.': ({ q21 }) => q21 === 'no',
  'You hear from guests, but it rarely or never becomes training.': ({ q21, q22 }) =>
    q21 === 'yes' && among(SELDOM, q22),
  'Feedback shapes your training.': actsOnFeedback,
  'You act on what guests say.': actsOnFeedback,
  'Guests often complain that staff do not know the menu.': ({ q23 }) => among(USUALLY, q23),
  'Guests give your service low marks.': ({ q24 }) => q24 <= 2,
};

/** Steps that take something for granted. */
const STEPS = {
  'Note what they repeat most, and teach that in a new hire’s first week.': ({ q7 }) =>
    q7 !== 'm0_2',
  'Note which dish it was each time, and go over that one before the next shift.': ({ q11 }) =>
    q11 !== 'never',
  'Hold each change back until every shift has seen and tasted it.': ({ q17 }) => q17 === 'no',
  'Ask your best server how they describe each one, and write it down.': ({ q12 }) => q12 === 'no',
  'Begin with three minutes: the specials, what has run out, and one question.': ({ q10 }) =>
    among(SELDOM, q10),
  'Have the kitchen list what it is asked for a week, and teach those answers.': ({ q3 }) =>
    q3 !== 'never',
  'Add one kind this week, and give everyone a line for it.': ({ q14 }) => q14.length < 5,
  'Turn one guest’s comment a week into a two-minute drill.': ({ q21, q22 }) =>
    q21 === 'yes' && q22 !== 'always',
  'Track which comments come back, and teach those first.': ({ q21 }) => q21 === 'yes',
  'Write down each question that went unanswered, and quiz the team on it.': ({ q23 }) =>
    q23 !== 'never',
};

const all = (scores) => Object.values(scores.categories);
const scoreOf = (scores, label) =>
  scores.categories[Object.keys(categories).find((key) => categories[key].label === label)];
const between =
  (from, below) =>
  (_, { overall }) =>
    overall >= from && overall < below;
const isExtreme = (pick) => (_, scores, label, shown) =>
  scoreOf(scores, label) === Number(shown) && Number(shown) === pick(...all(scores));
const allGreat = (_, scores) => Math.min(...all(scores)) >= 85;
const THRESHOLDS = { menu: 70, training: 65, service: 75, upsell: 70, updates: 65, feedback: 75 };

/** A * stands for a name or a number, which the condition is given after the scores. */
const SUMMARIES = {
  'Needs work.': between(0, 50),
  'Fair.': between(50, 70),
  'Good.': between(70, 85),
  'Great.': between(85, 101),
  'Your biggest gap is * (*).': isExtreme(Math.min),
  'The one to watch is * (*).': isExtreme(Math.min),
  'Your highest score is * (*).': isExtreme(Math.max),
  'All six categories score *.': (_, scores, shown) =>
    all(scores).every((score) => score === Number(shown)),
  'Every category scores 85 or more.': allGreat,
  'Every category already scores 85 or more.': allGreat,
  'No category scores low enough for us to single it out.': (_, scores) =>
    Object.entries(THRESHOLDS).every(([key, least]) => scores.categories[key] >= least),
  'No critical improvements detected.': (
    _,
    { categories: { menu, training, service, upsell, updates, feedback } },
  ) => Math.min(menu, upsell, feedback, (training + updates) / 2, (service + updates) / 2) >= 84.5,
  'None of your answers here cost you points.': (_, scores) => Math.max(...all(scores)) >= 97,
  'The typical projection, shown in the online report, is *.': (_, scores, shown) =>
    project(scores, 'typical').overall === Number(shown),
  '* (+*).': (_, scores, label, lift) =>
    scoreOf(project(scores, 'bestCase'), label) - scoreOf(scores, label) === Number(lift),
};

const STEPS_FOR_ANYONE = [
  'Quiz three dishes before every shift.',
  'Ask each server for the ingredients and allergens from memory, and ask again tomorrow for any they miss.',
  'Have the chef sign an allergen chart, and make “let me check” the rule for any doubt.',
  'Review what a new server must learn whenever the menu changes.',
  'Let your strongest servers lead a briefing.',
  'Feature a different pairing each week.',
  'Share any praise by name.',
  'Quiz the hidden allergens first: sauces, stocks and the fryer.',
  'Have the kitchen plate one a day, and let each server taste and describe it.',
  'Give each wine three words and one dish, and quiz them before service.',
  'Spot-check the allergens of specials and substitutions.',
  'Recheck allergens whenever a recipe or a supplier changes.',
  'Teach a new hire one section of the menu a day.',
  'End each day with five questions on it, and keep a note of the ones they miss.',
  'Give every trainer the same checklist, and sign off one section at a time.',
  'List the twenty facts that a server needs before a first table, and check them.',
  'Teach the best sellers first, and hand over two tables before a whole section.',
  'Quiz each new server in their second and fourth weeks, when details begin to fade.',
  'Rehearse one sentence for each of your ten best sellers.',
  'Post the list by the pass and have a different server say them aloud before each shift.',
  'Before every shift, give five minutes to one dish.',
  'Listen in on your quietest service, and compare it with your busiest.',
  'Pair each of your five best-selling dishes with one wine by the glass.',
  'Have servers offer it by name with every order, and count the yeses at close.',
  'Pour a taste of one wine a day, and ask the team which dish it suits.',
  'Choose one moment, such as the drink order, when everyone makes a suggestion.',
  'Have servers name one item, and say why it suits what the guest ordered.',
  'Have them practice offering two, at different prices, and letting the guest choose.',
  'Teach one step up from each popular bottle, with a reason to choose it.',
  'Taste every new dish two days before it goes live.',
  'Hand out its ingredients and allergens at the tasting, and quiz the team on launch day.',
  'Keep one sheet of changes by the time clock, and have everyone initial it.',
  'Ask five tables this week what would have made their service better.',
  'Pick the comment that stings most, and practice a better answer with the team.',
  'Keep a notebook of guests’ comments at the host stand, and read it out weekly.',
  'Ask three tables tonight what one thing would have made it better.',
];

const ABOUT_THE_REPORT = [
  'The projection is an estimate for the typical scenario, not a promise.',
  'The Disclaimer gives the formula.',
  'An average can hide one weak answer, so start with whatever cost you the most points in your report.',
  'Solid is your score today.',
  'Hatched is the projected gain.',
  'Dishes, allergens and wine.',
  'Whether a server can answer a guest on the spot, without a trip to the kitchen.',
  'From first shift to first section.',
  'How quickly a new hire can work alone, and how much manager time it takes.',
  'From one shift to the next.',
  'Whether a guest hears the same description on Tuesday as on Saturday.',
  'Suggestions and sales.',
  'How often servers recommend a glass, a starter or a better bottle, and sell it.',
  'New dishes and specials.',
  'How fast the whole team learns what has changed, and how often it is trained on it.',
  'Listening and teaching.',
  'Whether what guests tell you finds its way back into training.',
  'What your scores mean on the floor, the most pressing first.',
  'Disclaimer: projections are estimates, not guarantees.',
  `They come from your own answers and from ${site.name}’s assumptions, not from measured restaurant results.`,
  'The best case is the most optimistic of four scenarios.',
  'This report is not professional advice.',
  'Read the full Disclaimer.',
  'Categories under 85, the largest projected lift first.',
  `You are getting this because this address was entered in the ${site.name} assessment.`,
  'If that was not you, there is nothing you need to do.',
  'Anyone with these links can read the report, which does not show your email address.',
  'You can start tomorrow, without buying anything.',
];

export const claims = new Map([
  ...Object.entries({ ...FINDINGS, ...STEPS, ...SUMMARIES }),
  ...[...STEPS_FOR_ANYONE, ...ABOUT_THE_REPORT].map((sentence) => [sentence, () => true]),
]);
