// Kinds of file that are known only so that a manager can be told what to do with them.
import { MenuFileError } from '../refusal.ts';
import type { Format } from './format.ts';
import { openingOf } from './signature.ts';

export const emptyFile: Format = {
  recognises: (bytes) => bytes.length === 0,
  open: () => Promise.reject(new MenuFileError({ code: 'empty_file' })),
};

export const heicPhoto: Format = {
  recognises: (bytes) => /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s.test(openingOf(bytes)),
  isPrinted: true,
  open: () => Promise.reject(new MenuFileError({ code: 'heic_photo' })),
};

/** Office's old container. A docx or xlsx with a password is put in one too, under this name. */
export const officeContainer: Format = {
  recognises: (bytes) => openingOf(bytes).startsWith('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'),
  isPrinted: true,
  open(bytes) {
    const isLocked = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    const code = isLocked ? 'locked_office_file' : 'old_office_file';
    return Promise.reject(new MenuFileError({ code }));
  },
};
