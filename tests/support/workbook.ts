import { strToU8, zipSync } from 'fflate';
import { escape } from 'html-escaper';

const SCHEMAS = 'http://schemas.openxmlformats.org';

export const columnName = (index) =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

const cellXml = (address, value) =>
  typeof value === 'number'
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;

const addressed = (rows) =>
  Object.fromEntries(
    rows.flatMap((cells, row) =>
      cells.map((value, column) => [columnName(column) + (row + 1), value]),
    ),
  );

/** A sheet from its cells' addresses mapped to their text, with other XML before and after them. */
export function sheetWith(cells, { before = '', after = '' } = {}) {
  const rows = Object.entries(
    Object.groupBy(Object.keys(cells), (address) => address.match(/\d+/)[0]),
  ).map(
    ([row, addresses]) =>
      `<row r="${row}">${addresses.map((address) => cellXml(address, cells[address])).join('')}</row>`,
  );
  return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main">${before}<sheetData>${rows.join('')}</sheetData>${after}</worksheet>`;
}

/**
 * A small xlsx file, from each sheet's name mapped to its rows or its XML. `parts` has the XML of
 * `sharedStrings` and `styles`.
 */
export function workbook(sheets, { properties = '', ...parts } = {}) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const relationships = `${SCHEMAS}/officeDocument/2006/relationships`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${relationships}"><workbookPr ${properties}/><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each(
      (_, id) =>
        `<Relationship Id="r${id}" Type="${relationships}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}${Object.keys(parts)
      .map(
        (part) =>
          `<Relationship Id="${part}" Type="${relationships}/${part}" Target="/xl/${part}.xml"/>`,
      )
      .join('')}</Relationships>`,
    ...Object.fromEntries(Object.entries(parts).map(([part, xml]) => [`xl/${part}.xml`, xml])),
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        typeof rows === 'string' ? rows : sheetWith(addressed(rows)),
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
