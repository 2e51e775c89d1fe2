import path from 'node:path';

interface Module {
  isEntry: boolean;
  importers: string[];
  dynamicImporters: string[];
}

interface Graph {
  getModuleInfo: (id: string) => Module | null;
}

const APP = 'trainer-app';
/** The screens that a server's visit begins on. */
const FIRST_SCREENS = ['first-screen', 'tonight-screen', 'menu-screen', 'join-screen'];

const CATALOGUE = /\/locales\/(\w+)\/(\w+)\.po$/;

const nameOf = (id: string) => path.parse(id).name;

/** A module and all that leads to it, by one kind of import or more. */
function above(id: string, graph: Graph, kinds: ('importers' | 'dynamicImporters')[]): string[] {
  const found = new Set([id]);
  // A set visits what is added while it is being walked.
  for (const one of found)
    for (const importer of kinds.flatMap((kind) => graph.getModuleInfo(one)?.[kind] ?? []))
      found.add(importer);
  return [...found];
}

/**
 * Left alone, the bundler makes a file for each set of screens that share code, which comes to over
 * thirty on a server's first screen. This cuts the trainer's own code by its first screens alone.
 */
export function trainerChunkOf(id: string, graph: Graph): string | null {
  // The page and the service worker pick a language's files by these names.
  const [, language, catalogue] = CATALOGUE.exec(id) ?? [];
  if (language) return `words-${language}-${catalogue}`;
  const isSharedWithSite = above(id, graph, ['importers', 'dynamicImporters']).some(
    (one) => graph.getModuleInfo(one)?.isEntry && nameOf(one) !== APP,
  );
  if (isSharedWithSite) return null;
  const users = above(id, graph, ['importers']).map(nameOf);
  if (users.includes(APP)) return APP;
  const screens = FIRST_SCREENS.filter((screen) => users.includes(screen));
  // Each file costs bytes of its own. Learn is the heaviest, so the others have room for its share.
  if (screens.length > 1 && screens.includes('first-screen')) return APP;
  if (screens.includes('tonight-screen')) return 'tonight-screen';
  // Its words are in two catalogues, and not in those of the other screens that use `menu-parts`.
  if (nameOf(id) === 'to-allergen') return 'to-allergen';
  // Later screens use these, and should not get the Menu screen with them.
  if (screens.join() === 'menu-screen' && !id.includes('/screens/')) return 'menu-parts';
  return screens.join('-and-') || null;
}
