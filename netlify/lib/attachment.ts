/** A Content-Disposition value (RFC 6266). A header cannot hold `’` or `ở`, so the name is encoded. */
export function attachment(fileName: string): string {
  const ascii = fileName
    .normalize('NFKD')
    .replace(/[^\w .-]/g, '')
    .replace(/^[ .-]+/, '');
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}
