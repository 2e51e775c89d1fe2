import { Trans } from '@lingui/react/macro';
import { useState, type DragEvent } from 'react';
import {
  MAX_MEGABYTES,
  MAX_MEGAPIXELS,
  MAX_PAGES,
  MAX_PRINTED_MEGABYTES,
} from '../../../../menu-reader/formats/limits.ts';
import { MAX_ITEMS } from '../../../../menu-reader/reading.ts';
import { formatNumber } from '../../../words/format.ts';

export function DropZone({ onChosen }: { onChosen: (files: File[]) => void }) {
  const [isOver, setIsOver] = useState(false);
  const [printed, pages, megapixels] = [MAX_PRINTED_MEGABYTES, MAX_PAGES, MAX_MEGAPIXELS];
  const [megabytes, maxItems] = [MAX_MEGABYTES, formatNumber(MAX_ITEMS)];

  function take(files: FileList | null) {
    if (files?.length) onChosen([...files]);
  }

  /** Left to itself, the browser would open the file in place of the trainer. */
  function follow(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }

  return (
    <div
      className={`drop-zone ${isOver ? 'over' : ''}`}
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
    >
      <svg viewBox="0 0 48 60" width="48" height="60" aria-hidden="true">
        <path d="M1 1h46v58H1zM16 12h16M9 25h18m6 0h6M9 36h14m10 0h6M9 47h20m4 0h6" />
      </svg>
      <p id="file-kinds" className="drop-kinds">
        <Trans>A PDF, photos of each page, a Word file, a saved web page or a spreadsheet</Trans>
      </p>
      <label className="button">
        <Trans>Choose a file</Trans>
        <input
          type="file"
          multiple
          className="visually-hidden"
          aria-describedby="file-kinds file-limits"
          onChange={({ target }) => {
            take(target.files);
            // So that the same file can be chosen again once it is mended.
            target.value = '';
          }}
        />
      </label>
      <p className="small drop-hint">
        <Trans>or drop it here</Trans>
      </p>
      <p id="file-limits" className="small drop-limits">
        <Trans>
          PDFs and photos: up to {printed} MB, {pages} pages and {megapixels} megapixels a photo.
          Spreadsheets and text: up to {megabytes} MB. At most {maxItems} items. The file is read on
          this device, and is not uploaded.
        </Trans>
      </p>
    </div>
  );
}
