import { describe, expect, test } from 'vitest';
import { contentOfText } from '../../src/menu-reader/formats/text.ts';
import { ALLERGEN_KEY, linesThat, textsOf } from './flows.ts';

const blocksOf = (html) => contentOfText(html).blocks;
const read = (html) => textsOf(blocksOf(html));

describe('text', () => {
  test.each([
    '<!DOCTYPE html><title>Menu</title><p>Soup 7',
    '<!-- saved from url=(0014)about:internet -->\n<html><body>Soup 7',
    '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"><p>Soup 7</p></html>',
    "<meta charset='utf-8'><span>Soup 7</span>",
    'Version:0.9\r\nStartHTML:0105\r\nEndHTML:0199\r\n<html><!--StartFragment--><p>Soup 7</p>',
    '  <ul>\n<li>Soup 7</li>\n</ul>',
  ])('is a web page: %s', (html) => {
    expect(read(html)).toEqual(['Soup 7']);
  });

  test('is a web page where breaks divide its lines', () => {
    expect(read('Soups<br>\nLeek 7<br>\nPea 8')).toEqual(['Soups', 'Leek 7', 'Pea 8']);
  });

  test.each([
    'Name,Description,Price\nPie,<p>Beef &amp; ale</p>,9\nSoup,"<p>Leek</p>\n<p>Cream</p>",7',
    '<b>Name</b>,Description\nPie,<p>Beef</p>\nSoup,<p>Leek</p>',
    '<p>Pie</p>,9\n<p>Soup</p>,7',
    '<p>Pie</p>\t9\n<p>Soup</p>\t7',
    'Mains\nPie 9\n<p>Beef &amp; ale</p>\nSoup 7\n<p>Leek</p>',
    '<!-- spring -->\n# Mains\nPie 9<br>hot\nSoup 7',
    '<b>Pie</b> 9\n<b>Soup</b> 7',
  ])('with some markup in it is not: %s', (text) => {
    expect(contentOfText(text)).toEqual({ holds: 'text', text });
  });

  test.each([
    '<?xml version="1.0"?><menu><p>Soup</p></menu>',
    'From: <Saved by Blink>\r\nSubject: Menu',
  ])('of another format is refused: %s', (text) => {
    expect(() => contentOfText(text)).toThrow('unsupported_format');
  });
});

describe('a web page’s lines', () => {
  test.each([
    ['<span class=name>Soup</span><span class=price>7</span>', 'Soup\t7'],
    ['<span>Soup</span><span>$7</span>', 'Soup\t$7'],
    ['<b>Soup</b><i>with cream</i>', 'Soup\twith cream'],
    ['<b>S</b>oup\n   <i> </i> <i> </i> <i> of</i> leek', 'Soup of leek'],
    ['Soup $<span>7</span><sup>50</sup>', 'Soup $7.50'],
    [
      'Soup <span class=price><span class=price-sign>£</span>7<small>.50</small></span>',
      'Soup\t£7.50',
    ],
    ['Soup<sup>1, 7</sup> 8', 'Soup (1, 7) 8'],
    ['Soup <del>9</del> <span class=old-price>8</span> 7', 'Soup\t7'],
    ['Soup <span class=sr-only>Price: 7</span><span aria-hidden=true>7</span>', 'Soup 7'],
    ['Soup with <span class=allergen>milk</span> and leek', 'Soup with milk and leek'],
    [
      'Mac &amp; cheese &lt;hot&gt;<!-- 9 --><script>a<b</script><svg><text>x</text></svg>',
      'Mac & cheese <hot>',
    ],
    ['Soup <button>Add</button><select><option>1</select><template>Pie</template>', 'Soup'],
    ['Soup <img alt="Vegan icon" src=v.png> <span class=sr-only>Vegan</span> 7', 'Soup (Vegan) 7'],
    [
      'Soup <i title="Contains milk"></i><svg><title>Celery</title></svg>',
      'Soup (Contains milk) (Celery)',
    ],
    ['<img alt=Fish src=cod.jpg><img alt="A bowl with milk" src=a.png>Soup', 'Soup'],
  ])('read %s', (html, text) => {
    expect(read(`<div>${html}</div>`)).toEqual([text]);
  });

  test('give every dish’s name one type, and its description another', () => {
    const card = (name, id, state) =>
      `<div class="menu-item ${state}"><header><h3 class="item-name post-${id}">${name}</h3></header><p class="e-${id} ${state}"><em>of ${name}</em></p></div>`;
    const blocks = blocksOf(
      card('Leek', 1, 'odd') + card('Pea', 2, 'even') + card('Kale', 3, 'odd'),
    );
    const types = new Set(blocks.map(({ runs: [{ font, size }] }) => `${font} ${size}`));
    expect([...types]).toEqual(['h3.item-name bold 14', 'p italic 12']);
    expect(linesThat('isApart', blocks)).toEqual(['Leek', 'Pea', 'Kale']);
    expect(linesThat('heading', blocks)).toEqual(['Leek', 'Pea', 'Kale']);
    expect(linesThat('isFurniture', blocks)).toEqual([]);
  });

  test('take inline styles, as a clipboard has them', () => {
    const [{ runs }] = blocksOf(
      '<b style="font-weight:normal"><p><span style="font-size:20px;font-weight:700">Soup </span><span style="font-family:\'Lora\',serif">hot</span></p></b>',
    );
    expect(runs).toEqual([
      { text: 'Soup ', font: 'p bold', size: 15 },
      { text: 'hot', font: 'p lora', size: 12 },
    ]);
  });

  test('end with terms, entries, breaks and the lines of a pre', () => {
    const html =
      '<dl><dt>Soup<dd>7</dl><ul><li>Pie 9<br>hot<li>Tart 6</ul><pre>Tea     2\nAle 4</pre>';
    expect(read(html)).toEqual(['Soup', '7', 'Pie 9', 'hot', 'Tart 6', 'Tea\t2', 'Ale 4']);
  });

  test('are furniture in the site’s own parts only', () => {
    const blocks = blocksOf(`<body><header><h1>The Larch</h1></header><nav>Home</nav>
      <div class=cookie-banner>We use cookies</div>
      <section id=cookies><header>Cookies</header><p>Oat 3</p><footer>Baked daily</footer></section>
      <nav><p>Tea $2</p><p>Ale $4</p><p>Port $6</p></nav><footer>1 Mill Lane</footer>`);
    expect(linesThat('isFurniture', blocks)).toEqual([
      'The Larch',
      'Home',
      'We use cookies',
      '1 Mill Lane',
    ]);
  });

  test('include a hidden tab under its name, and a dish that is a button', () => {
    const html = `<div role=tablist><button aria-controls=b>Puddings</button></div>
      <div role=tabpanel id=b hidden><button><div>Tart</div><div>6</div></button></div>`;
    expect(read(html)).toEqual(['Puddings', 'Tart', '6']);
  });

  test('have a list’s numbers in a key to allergens', () => {
    expect(read(`<ol><li>${ALLERGEN_KEY.join('<li>')}</ol>`)[6]).toBe('7. Milk');
  });

  test('are all there, however deep they lie', () => {
    const texts = read('<div><font>Soup 7'.repeat(20_000));
    expect(texts).toEqual(Array(20_000).fill('Soup 7'));
  });
});

describe('a web page’s table', () => {
  test('of data keeps its columns through spans and unclosed tags', () => {
    const html = `<table><caption>Lunch</caption><tr><th colspan=100>Soups
      <tr><td><font>Leek<br>hot<td rowspan=2>Milk<td>7<tr><td>Pea<td>8</table>`;
    expect(read(html)).toEqual([
      'Lunch',
      [
        ['Soups', '', ''],
        ['Leek\nhot', 'Milk', '7'],
        ['Pea', 'Milk', '8'],
      ],
    ]);
  });

  test('has one price for a name and the description under it', () => {
    const html = '<table><tr><td><b>Leek</b><td rowspan=2>7<tr><td>with cream</table>';
    expect(read(html)).toEqual([
      [
        ['Leek', '7'],
        ['with cream', ''],
      ],
    ]);
  });

  test('reads icons as headings and as ticks, and doubts one that it does not know', () => {
    const html = `<table><tr><th>Dish<th><img alt=Milk src=m.png><th>Eggs<th>Soy
      <tr><td>Soup<td><i class="fa fa-check"></i><td><img src=a7.png><td><input type=checkbox>
      <tr><td>Pie<td><span class=sr-only>May contain</span><td><td><input type=checkbox checked></table>`;
    expect(read(html)).toEqual([
      [
        ['Dish', 'Milk', 'Eggs', 'Soy'],
        ['Soup', '✓', '?', ''],
        ['Pie', 'May contain', '', '✓'],
      ],
    ]);
  });

  test('of cards is read cell by cell', () => {
    const card = (name) => `<td><b>${name}</b><br>of ${name}`;
    const html = `<table><tr>${card('Leek')}${card('Pea')}<tr>${card('Kale')}${card('Corn')}</table>`;
    expect(linesThat('isApart', blocksOf(html))).toEqual(['Leek', 'Kale', 'Pea', 'Corn']);
  });

  test('around the page gives up the table of data in it', () => {
    const inner = '<table><tr><td>Leek<td>7<tr><td>Pea<td>8</table>';
    expect(read(`<table><tr><td>Welcome<td>${inner}</table>`)).toEqual([
      'Welcome',
      [
        ['Leek', '7'],
        ['Pea', '8'],
      ],
    ]);
  });
});
