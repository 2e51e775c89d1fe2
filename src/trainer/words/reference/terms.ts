/* eslint-disable lingui/no-unlocalized-strings -- A name stays as menus and labels spell it. */
import { t } from '@lingui/core/macro';
import type { Term } from '../../../domain/reference/terms.ts';
import type { Wording } from './wording.ts';
import { SAUCE_NOTES } from './sauces.ts';

// Kitchens differ, so no line may suggest that a thing lacks an allergen or suits a diet.
export const TERM_NOTES: Record<Term, Wording> = {
  ...SAUCE_NOTES,
  burrata: () => [
    'Burrata',
    t`boo-RAH-tah`,
    t`A pouch of fresh mozzarella with a soft, creamy center.`,
  ],
  cotija: () => [
    'Cotija',
    t`koh-TEE-hah`,
    t`A salty, crumbly Mexican cheese, often scattered over street corn.`,
  ],
  'creme-fraiche': () => [
    'Crème fraîche',
    t`krem FRESH`,
    t`French cultured cream, richer and milder than sour cream.`,
  ],
  gruyere: () => [
    'Gruyère',
    t`groo-YAIR`,
    t`A firm, nutty-tasting Swiss cow's milk cheese that melts smoothly.`,
  ],
  halloumi: () => [
    'Halloumi',
    t`hah-LOO-mee`,
    t`A salty, squeaky cheese from Cyprus that holds its shape on the grill.`,
  ],
  labneh: () => [
    'Labneh',
    t`LAB-neh`,
    t`Middle Eastern yogurt, strained until thick enough to spread.`,
  ],
  manchego: () => [
    'Manchego',
    t`mahn-CHEH-goh`,
    t`A firm, buttery sheep's milk cheese from La Mancha in Spain.`,
  ],
  mascarpone: () => [
    'Mascarpone',
    t`mah-skar-POH-neh`,
    t`The rich, mild Italian cream cheese used in tiramisu.`,
  ],
  pecorino: () => [
    'Pecorino',
    t`peh-koh-REE-noh`,
    t`An Italian sheep's milk cheese, usually hard, salty and grated.`,
  ],
  agnolotti: () => [
    'Agnolotti',
    t`ah-nyoh-LOT-tee`,
    t`Small, folded pillows of stuffed egg pasta from Piedmont.`,
  ],
  bucatini: () => [
    'Bucatini',
    t`boo-kah-TEE-nee`,
    t`Long pasta like thick spaghetti, with a hole down the middle.`,
  ],
  'cacio-e-pepe': () => [
    'Cacio e pepe',
    t`KAH-choh eh PEH-peh`,
    t`A Roman pasta dish tossed with pecorino cheese and plenty of black pepper.`,
  ],
  gnocchi: () => [
    'Gnocchi',
    t`NYOH-kee`,
    t`Soft little Italian dumplings, usually made with potato, flour and egg.`,
  ],
  orecchiette: () => [
    'Orecchiette',
    t`oh-rek-KYET-teh`,
    t`Small, cupped pasta from Puglia, whose name means “little ears.”`,
  ],
  pappardelle: () => [
    'Pappardelle',
    t`pah-par-DEL-leh`,
    t`Very wide, flat ribbons of pasta, usually made with egg.`,
  ],
  polenta: () => [
    'Polenta',
    t`poh-LEN-tah`,
    t`Italian cornmeal, served creamy or set, often with butter and cheese.`,
  ],
  risotto: () => [
    'Risotto',
    t`rih-ZOT-toh`,
    t`Italian rice stirred with broth until creamy, usually finished with butter and cheese.`,
  ],
  carpaccio: () => [
    'Carpaccio',
    t`kar-PAH-choh`,
    t`Paper-thin slices laid flat on the plate, classically of raw beef.`,
  ],
  ceviche: () => [
    'Ceviche',
    t`seh-VEE-cheh`,
    t`Seafood, usually raw, marinated in lime juice with onion and chili.`,
  ],
  confit: () => [
    'Confit',
    t`kohn-FEE`,
    t`Cooked low and slow in fat or oil until meltingly tender.`,
  ],
  crudo: () => [
    'Crudo',
    t`KROO-doh`,
    t`Italian for “raw”: usually sliced fish dressed with olive oil and citrus.`,
  ],
  'sous-vide': () => [
    'Sous vide',
    t`soo VEED`,
    t`Sealed in a bag and cooked in water at an exact temperature.`,
  ],
  tartare: () => [
    'Tartare',
    t`tar-TAR`,
    t`Finely chopped and seasoned, usually raw beef or tuna, often with egg yolk.`,
  ],
  'foie-gras': () => [
    'Foie gras',
    t`fwah GRAH`,
    t`The rich, silky liver of a fattened duck or goose.`,
  ],
  guanciale: () => [
    'Guanciale',
    t`gwahn-CHAH-leh`,
    t`Italian cured pork jowl, the traditional meat in carbonara.`,
  ],
  nduja: () => ["'Nduja", t`en-DOO-yah`, t`A fiery, spreadable pork sausage from Calabria.`],
  pancetta: () => [
    'Pancetta',
    t`pahn-CHET-tah`,
    t`Italian cured pork belly, like bacon but usually unsmoked.`,
  ],
  prosciutto: () => [
    'Prosciutto',
    t`proh-SHOO-toh`,
    t`Italian dry-cured ham, usually shaved very thin.`,
  ],
  wagyu: () => [
    'Wagyu',
    t`WAH-gyoo`,
    t`Beef from Japanese cattle breeds, prized for its rich marbling.`,
  ],
  branzino: () => [
    'Branzino',
    t`brahn-ZEE-noh`,
    t`Mediterranean sea bass, a mild, flaky white fish often cooked whole.`,
  ],
  hamachi: () => [
    'Hamachi',
    t`hah-MAH-chee`,
    t`Japanese yellowtail, a rich, smooth fish popular at sushi bars.`,
  ],
  castelvetrano: () => [
    'Castelvetrano',
    t`kah-stel-veh-TRAH-noh`,
    t`A bright green Sicilian olive, mild and meaty.`,
  ],
  maitake: () => [
    'Maitake',
    t`my-TAH-keh`,
    t`A frilly, earthy mushroom, also called hen of the woods.`,
  ],
  shishito: () => [
    'Shishito',
    t`shee-SHEE-toh`,
    t`A small Japanese green pepper, usually mild, with the occasional hot one.`,
  ],
  yuzu: () => [
    'Yuzu',
    t`YOO-zoo`,
    t`A fragrant East Asian citrus fruit, somewhere between lemon, mandarin and grapefruit.`,
  ],
  'creme-brulee': () => [
    'Crème brûlée',
    t`krem broo-LAY`,
    t`A rich egg custard under a crackling layer of burnt sugar.`,
  ],
  'panna-cotta': () => [
    'Panna cotta',
    t`PAH-nah KOT-tah`,
    t`A chilled Italian dessert of sweetened cream, usually set with gelatin.`,
  ],
  amaro: () => [
    'Amaro',
    t`ah-MAH-roh`,
    t`Italy's family of bittersweet herbal liqueurs, traditionally sipped after dinner.`,
  ],
  angostura: () => [
    'Angostura',
    t`ang-guh-STOOR-uh`,
    t`Concentrated, spicy bitters from Trinidad, used a dash at a time.`,
  ],
  aperol: () => [
    'Aperol',
    t`AP-er-ol`,
    t`A bright orange, gently bitter Italian aperitif, best known in a spritz.`,
  ],
  campari: () => [
    'Campari',
    t`kahm-PAH-ree`,
    t`The vivid red, boldly bitter Italian aperitif in a Negroni.`,
  ],
  chartreuse: () => [
    'Chartreuse',
    t`shar-TROOZ`,
    t`A potent green or yellow herbal liqueur made by French monks.`,
  ],
  cointreau: () => [
    'Cointreau',
    t`KWAHN-troh`,
    t`A clear French triple sec, distilled from sweet and bitter orange peels.`,
  ],
  curacao: () => [
    'Curaçao',
    t`KYOOR-uh-sow`,
    t`An orange liqueur named for a Caribbean island, sometimes colored blue.`,
  ],
  falernum: () => [
    'Falernum',
    t`fuh-LUR-num`,
    t`A Barbados syrup or liqueur, usually with lime, ginger, clove and almond.`,
  ],
  mezcal: () => [
    'Mezcal',
    t`mess-KAHL`,
    t`A Mexican spirit, usually smoky, made from pit-roasted agave.`,
  ],
  orgeat: () => [
    'Orgeat',
    t`or-ZHAH`,
    t`The sweet almond syrup in a Mai Tai, usually with orange flower water.`,
  ],
  vermouth: () => [
    'Vermouth',
    t`ver-MOOTH`,
    t`Fortified wine flavored with herbs and spices, made sweet or dry.`,
  ],
};
