import { useQuery } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { AltTextField, checkAltText } from './alt-text-field.tsx';
import { pictureQuery } from './picture-store.ts';
import type { PictureTag } from './picture-tags.ts';

interface Props {
  tag: PictureTag;
  onChanged: (alt: string) => void;
  onCancel: () => void;
}

export function ChangeAltForm({ tag, onChanged, onCancel }: Props) {
  const [error, setError] = useState<string>();
  const picture = useQuery(pictureQuery(tag.name)).data;

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const { alt, fault } = checkAltText(event.currentTarget);
    setError(fault);
    if (alt) onChanged(alt);
  }

  return (
    <form className="stack" noValidate onSubmit={submit}>
      {picture && <img className="chosen-picture" src={picture.address} alt="" />}
      <AltTextField defaultValue={tag.alt} error={error} onChange={() => setError(undefined)} />
      <div className="cluster form-actions">
        <button type="submit" className="button">
          Change it
        </button>
        <button type="button" className="button secondary" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </form>
  );
}
