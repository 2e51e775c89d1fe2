/* eslint-disable lingui/no-unlocalized-strings -- A name stays as menus and labels spell it. */
import { t } from '@lingui/core/macro';
import type { Wording } from './wording.ts';

export const SAUCE_NOTES = {
  agrodolce: () => [
    'Agrodolce',
    t`ah-groh-DOHL-cheh`,
    t`An Italian sweet-and-sour sauce, usually vinegar cooked down with sugar or honey.`,
  ],
  aioli: () => [
    'Aioli',
    t`eye-OH-lee`,
    t`A creamy garlic sauce, usually made like mayonnaise with egg and oil.`,
  ],
  bearnaise: () => [
    'Béarnaise',
    t`bair-NAYZ`,
    t`A warm butter and egg yolk sauce with tarragon, classic with steak.`,
  ],
  bechamel: () => [
    'Béchamel',
    t`bay-shah-MEL`,
    t`A smooth white sauce, usually milk thickened with butter and flour.`,
  ],
  'beurre-blanc': () => [
    'Beurre blanc',
    t`bur BLAHN`,
    t`A silky French sauce of butter whisked into white wine and shallots.`,
  ],
  bolognese: () => [
    'Bolognese',
    t`boh-loh-NYEH-zeh`,
    t`A slow-cooked Italian meat sauce, often with tomato, wine and milk.`,
  ],
  bordelaise: () => [
    'Bordelaise',
    t`bor-duh-LAYZ`,
    t`A French red wine and shallot sauce, traditionally with stock and bone marrow.`,
  ],
  chimichurri: () => [
    'Chimichurri',
    t`chee-mee-CHOOR-ree`,
    t`Argentina's steak sauce, usually chopped parsley, oregano and garlic in oil and vinegar.`,
  ],
  gochujang: () => [
    'Gochujang',
    t`GOH-choo-jahng`,
    t`A sweet, spicy Korean fermented chili paste, usually with soybeans and grain.`,
  ],
  gremolata: () => [
    'Gremolata',
    t`greh-moh-LAH-tah`,
    t`A fresh Italian topping, usually finely chopped lemon zest, parsley and garlic.`,
  ],
  harissa: () => [
    'Harissa',
    t`hah-REE-sah`,
    t`A North African chili paste, usually with garlic, caraway and coriander.`,
  ],
  hollandaise: () => [
    'Hollandaise',
    t`HOL-un-dayz`,
    t`The warm egg yolk, butter and lemon sauce on eggs Benedict.`,
  ],
  jus: () => ['Jus', t`ZHOO`, t`A thin, savory sauce made from the drippings of a roast.`],
  mignonette: () => [
    'Mignonette',
    t`min-yuh-NET`,
    t`A sharp sauce for oysters, usually vinegar, minced shallot and cracked pepper.`,
  ],
  miso: () => [
    'Miso',
    t`MEE-soh`,
    t`A salty, savory Japanese paste of fermented soybeans, often with rice or barley.`,
  ],
  mole: () => [
    'Mole',
    t`MOH-leh`,
    t`A complex Mexican chili sauce, often with nuts, seeds, spices and sometimes chocolate.`,
  ],
  mostarda: () => [
    'Mostarda',
    t`moh-STAR-dah`,
    t`An Italian relish of candied fruit in a sharp mustard syrup.`,
  ],
  pesto: () => [
    'Pesto',
    t`PESS-toh`,
    t`A pounded herb sauce, classically basil, pine nuts, cheese and olive oil.`,
  ],
  ponzu: () => [
    'Ponzu',
    t`PON-zoo`,
    t`A tangy Japanese citrus sauce, usually with soy sauce and bonito fish flakes.`,
  ],
  remoulade: () => [
    'Rémoulade',
    t`ray-muh-LAHD`,
    t`A zesty mayonnaise sauce, usually with mustard, capers, pickles and herbs.`,
  ],
  romesco: () => [
    'Romesco',
    t`roh-MESS-koh`,
    t`A Catalan sauce of peppers, tomato and almonds or hazelnuts, often with bread.`,
  ],
  'salsa-verde': () => [
    'Salsa verde',
    t`SAHL-sah VAIR-deh`,
    t`A green sauce: herbs, capers and often anchovy in Italy, tomatillos in Mexico.`,
  ],
  tahini: () => [
    'Tahini',
    t`tah-HEE-nee`,
    t`A smooth, rich Middle Eastern paste of ground sesame seeds.`,
  ],
  tapenade: () => [
    'Tapenade',
    t`tah-puh-NAHD`,
    t`A Provençal spread of chopped olives and capers, often with anchovy.`,
  ],
  tzatziki: () => [
    'Tzatziki',
    t`tsah-TSEE-kee`,
    t`A cool Greek dip, usually yogurt with cucumber, garlic and herbs.`,
  ],
  dukkah: () => [
    'Dukkah',
    t`DOO-kah`,
    t`A crunchy Egyptian sprinkle, usually crushed nuts, sesame and spices.`,
  ],
  furikake: () => [
    'Furikake',
    t`foo-ree-KAH-keh`,
    t`A Japanese sprinkle for rice, usually seaweed, sesame and dried fish.`,
  ],
  zaatar: () => [
    "Za'atar",
    t`ZAH-tar`,
    t`A Middle Eastern dry blend, usually thyme or oregano, sumac and sesame.`,
  ],
} satisfies Record<string, Wording>;
