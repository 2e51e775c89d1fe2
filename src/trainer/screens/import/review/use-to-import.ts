import { replaceEqualDeep } from '@tanstack/react-query';
import { useDeferredValue, useMemo, useState } from 'react';
import type { Read } from '../../../../menu-reader/read-content.ts';
import type { Row } from '../../../../menu-reader/review/row.ts';
import { toImport } from '../../../../menu-reader/review/to-import.ts';

/**
 * Planning thousands of items takes a moment. So a correction is drawn before it is planned, and one
 * that changes no item, such as "Looks right", is not planned at all.
 */
export function useToImport(read: Read, rows: Row[]) {
  const fresh = useMemo(() => toImport(read, rows), [read, rows]);
  const [last, setLast] = useState({ fresh, shared: fresh });
  if (last.fresh !== fresh) setLast({ fresh, shared: replaceEqualDeep(last.shared, fresh) });
  const reading = useDeferredValue(last.shared);
  return { reading, isBehind: reading !== last.shared };
}
