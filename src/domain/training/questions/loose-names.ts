// Spanish that is no translation of a word in a dish's name, and is still what a server would call it.
import { kindsCalled, kindsIn } from '../../menu/search/kinds.ts';
import { dictionary, type Named } from '../../menu/vocabulary/dictionary.ts';

/** Each by the dictionary's first English name: a chowder may be called a soup or a cream. */
const ALSO_CALLED = new Map(
  Object.entries({
    chowder: ['soup', 'cream'],
    soup: ['cream', 'broth'],
    consomme: ['soup', 'broth'],
    caesar: ['salad'],
    cheesecake: ['cake', 'pie'],
    pie: ['cake'],
    sorbet: ['ice cream'],
    charred: ['grilled', 'roasted'],
    blackened: ['grilled'],
    seared: ['grilled'],
    roasted: ['baked'],
    baked: ['roasted'],
    braised: ['stew'],
    crispy: ['fried'],
    fritter: ['fried'],
    steak: ['beef', 'meat'],
    ribeye: ['steak'],
    sirloin: ['steak'],
    'short rib': ['rib'],
  }),
);

const thingsOf = ({ senses }: Named) => senses.flatMap(({ en }) => en.slice(0, 1));

export const isSpanish = ({ key, senses }: Named) => !senses.some(({ en }) => en.includes(key));

export const isLooseFor = (typed: Named, name: Named) =>
  thingsOf(name).some((thing) =>
    ALSO_CALLED.get(thing)?.some((one) => thingsOf(typed).includes(one)),
  );

/** Whether some texts about a dish say this of it, as "short rib" says beef. */
export function isSaidIn(texts: string[], typed: Named): boolean {
  const said = dictionary().sensesIn(texts.join(';'));
  const meats = kindsCalled(typed.key).filter((kind) => kind === 'beef' || kind === 'pork');
  return (
    typed.senses.some((sense) => said.has(sense)) || meats.some((meat) => kindsIn(texts).has(meat))
  );
}
