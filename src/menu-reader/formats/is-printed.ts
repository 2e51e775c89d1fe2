import type { Content } from './content.ts';

/** A PDF, a photo, a document or a web page: made for guests to read, and not as a record. */
export const isPrinted = ({ holds }: Content) => holds === 'pages' || holds === 'flow';
