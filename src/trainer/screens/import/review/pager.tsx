import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';

/** The page that is shown. It turns to `wanted` whenever that, or the choice behind it, changes. */
export function usePaging(count: number, wanted: number | undefined, choice: unknown) {
  const [shown, setShown] = useState({ page: wanted ?? 0, wanted, choice });
  if (shown.choice !== choice || shown.wanted !== wanted)
    setShown({ page: wanted ?? shown.page, wanted, choice });
  return {
    count,
    page: Math.max(0, Math.min(shown.page, count - 1)),
    turnTo: (page: number) => setShown({ ...shown, page }),
  };
}

/** The same for a long list, of which the entry at `index` is wanted. */
export function usePagesOf<T>(all: T[], size: number, index: number, choice: unknown) {
  const wanted = index < 0 ? undefined : Math.floor(index / size);
  const paging = usePaging(Math.ceil(all.length / size), wanted, choice);
  const start = paging.page * size;
  return { paging, start, shown: all.slice(start, start + size) };
}

interface Props extends ReturnType<typeof usePaging> {
  /** What is paged, for a screen reader. */
  label: string;
  children: ReactNode;
}

export function Pager({ label, page, count, turnTo, children }: Props) {
  return (
    count > 1 && (
      <div className="pager" role="group" aria-label={label}>
        <IconButton
          label={t`Previous`}
          path="M12.5 4l-6 6 6 6"
          isOff={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <span aria-live="polite">{children}</span>
        <IconButton
          label={t`Next`}
          path="M7.5 4l6 6-6 6"
          isOff={page === count - 1}
          onClick={() => turnTo(page + 1)}
        />
      </div>
    )
  );
}

export function IconButton(props: {
  label: string;
  path: string;
  isOff: boolean;
  onClick: () => void;
}) {
  const { label, path, isOff, onClick } = props;
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      aria-disabled={isOff || undefined}
      onClick={() => isOff || onClick()}
    >
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
