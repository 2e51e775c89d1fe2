import { expect, test } from 'vitest';
import { asideIn } from '../../src/menu-reader/layout/asides.ts';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const ASIDES = {
  contact_details: [
    '12 Wharf Street, Portland, ME 04101',
    'Portland ME 04101',
    'Seattle, Washington 98101',
    'Austin, TX 78701-1234',
    '400 Pine Ave, Boise, Idaho 83702',
    '9 Mill Lane, London SE1 7PB',
    'Calle Mayor, 12',
    'C/ Sierpes 4, 41004 Sevilla',
    'Av. Juárez 20, Col. Centro, C.P. 44100',
    '(207) 555-0142',
    'Tel. 91 555 01 42',
    'Reservations: 207 555 0142',
    '+44 20 7946 0142',
    'www.example.com',
    'Follow us @thewharf',
    'Mon–Fri 11:30 – 22:00',
    'Open daily 5pm - 10pm',
    'Lunes a viernes de 13:00 a 16:00',
  ],
  note_to_guests: [
    'Please tell our staff if you have a food allergy.',
    'A gratuity of 20% is added for tables larger than 6',
    'Precios con IVA incluido',
  ],
  page_furniture: ['Page 2 of 4', '14 March 2027', '03/14/2027'],
};

test.each(Object.entries(ASIDES).flatMap(([code, lines]) => lines.map((line) => [line, code])))(
  '%j is skipped as %s',
  (line, code) => {
    for (const menu of [`Soup 6\nStew 9\n${line}`, `Name\tPrice\nSoup\t6\nStew\t9\n${line}`]) {
      const { items, skipped } = openPastedText(menu).read();
      expect(items).toEqual([
        { name: 'Soup', price: 6 },
        { name: 'Stew', price: 9 },
      ]);
      expect(skipped).toMatchObject([{ text: line, reason: { code } }]);
    }
  },
);

test.each([
  '3 Street Tacos 12',
  'Sunday Roast 18',
  'Mayo 2',
  'Pinot Noir, Willamette, OR 2019',
  'Bandeja paisa 32000',
  '10234 Chablis 45',
  'Steak 8 OZ 24',
  'Wings 6 - 12',
  'Available Mon-Fri 11am-3pm',
  'Camino Real Tempranillo, 8.50',
  'Huevos c/ jamón, 8',
])('%j is no aside', (line) => {
  expect(asideIn(line)).toBeUndefined();
});

test('a dish that names its hours keeps its price, and a meal that names them is a heading', () => {
  expect(openPastedText('LUNCH 11am-3pm\nWings (4-6pm) 8').read().items).toEqual([
    { name: 'Wings (4-6pm)', section: 'LUNCH 11am-3pm', price: 8 },
  ]);
});
