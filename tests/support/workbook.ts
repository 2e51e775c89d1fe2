import { strToU8, zipSync } from 'fflate';
import { escape } from 'html-escaper';

const SCHEMAS = 'http://schemas.openxmlformats.org';

function sheetXml(rows) {
  const cell = (value, column, row) => {
    const address = `${String.fromCharCode(65 + column)}${row + 1}`;
    return typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
  };
  const body = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
  );
  return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData>${body.join('')}</sheetData></worksheet>`;
}

/** A small xlsx file, from each sheet's name mapped to its rows. */
export function workbook(sheets) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const relationships = `${SCHEMAS}/officeDocument/2006/relationships`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${relationships}"><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each(
      (_, id) =>
        `<Relationship Id="r${id}" Type="${relationships}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        sheetXml(rows),
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
