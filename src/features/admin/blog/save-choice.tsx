import type { ReactNode, SyntheticEvent } from 'react';

interface Props {
  /** By label, the likelier first. */
  choices: Record<string, (event: SyntheticEvent) => void>;
  children: ReactNode;
}

/** A save that has stopped, because only the author can say what should happen. */
export function SaveChoice({ choices, children }: Props) {
  return (
    <div role="alert" className="notice error stack">
      {children}
      <div className="cluster">
        {Object.entries(choices).map(([label, choose], index) => (
          <button
            key={label}
            type="button"
            className={index === 0 ? 'button compact' : 'button secondary compact'}
            onClick={choose}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
