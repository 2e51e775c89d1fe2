import { t } from '@lingui/core/macro';
import type { AllergenStatus } from '../../domain/menu/allergens.ts';
import type { Held } from '../../domain/menu/component.ts';
import type { Avoidance } from '../../domain/menu/diets.ts';
import type { Source } from '../../domain/menu/sources.ts';
import { avoidanceLabel, avoidanceName, isWayOfEating } from './diets.ts';
import { currentLanguage, listed } from './format.ts';

/**
 * After "the", "House aioli" loses its capital, and "XO sauce" keeps its two. Spanish has no article
 * that suits every name, so it quotes the name as it was written.
 */
export function partName({ name }: Pick<Held, 'name'>): string {
  if (currentLanguage() !== 'en') return `“${name}”`;
  return /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name;
}

/** "Fish", or "Not vegan". */
export function sourceHeading(avoidance: Avoidance): string {
  const diet = avoidanceName(avoidance);
  return isWayOfEating(avoidance) ? t`Not ${diet}` : avoidanceLabel(avoidance);
}

/** "anchovy, in the aioli". `words` are the ingredients that bring it, where those are known. */
export function sourceWords({ part, origin, isTrace }: Source, words: string[]): string {
  const ingredients = listed(words);
  if (!part || !origin) return isTrace ? t`traces in the dish itself` : ingredients;
  const [inner, outer] = [partName(origin), partName(part)];
  const isNested = origin.id !== part.id;
  if (isTrace)
    return isNested ? t`traces from the ${inner}, in the ${outer}` : t`traces from the ${outer}`;
  const where = isNested ? t`in the ${inner} of the ${outer}` : t`in the ${outer}`;
  return ingredients ? t`${ingredients}, ${where}` : where;
}

/**
 * What to do about it. English does not name again a single source that was named just before. In
 * Spanish, "that ingredient" could be taken for the anchovy and not for the aioli.
 */
export function adviceOn(status: AllergenStatus, sources: Source[]): string {
  if (status !== 'removable')
    return sources.every(({ part }) => part?.isOptional)
      ? t`Without that, still ask the kitchen.`
      : '';
  const [first] = sources;
  const isJustNamed = sources.length === 1 && first?.part && first.part.id === first.origin?.id;
  if (isJustNamed && currentLanguage() === 'en') return t`Ask for it without.`;
  const names = new Set(sources.flatMap(({ part }) => (part ? partName(part) : [])));
  const parts = listed([...names]);
  if (!parts) return '';
  return sources.every(({ part }) => part)
    ? t`Ask for it without the ${parts}.`
    : t`Ask the kitchen to leave it out of the dish, and the ${parts} too.`;
}
