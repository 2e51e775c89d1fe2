import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import type { Kind } from '../../domain/menu/item.ts';
import './styles/photos.css';

interface Props {
  item: { name: string; kind: Kind; photo?: string | null };
  size: 'thumb' | 'lead';
  /** For a question that the name would answer. */
  isUnnamed?: boolean;
  onMissing?: () => void;
}

/** Holds its place from the start, and is filled if the picture comes. Nothing waits for it. */
export function ItemPhoto({ item: { name, kind, photo }, size, isUnnamed, onMissing }: Props) {
  // A thumbnail stands beside the name, which says it all.
  const alt = size === 'lead' && !isUnnamed ? t`Photo of ${name}` : '';
  const look = `photo-${size}${kind === 'dish' ? '' : ' photo-upright'}`;
  if (!photo) return null;
  const Frame = photo.startsWith('/') ? SiteFrame : PhotoFrame;
  return <Frame key={photo} path={photo} look={look} alt={alt} onMissing={onMissing} />;
}

type FrameProps = { path: string; look: string; alt: string } & Pick<Props, 'onMissing'>;

/** The sample's pictures are files of the site, where a restaurant's are in its own store. */
function SiteFrame({ path, look, alt, onMissing }: FrameProps) {
  const [hasFailed, setFailed] = useState(false);
  function fail() {
    setFailed(true);
    onMissing?.();
  }
  return (
    <span className={`photo ${look}`}>
      {!hasFailed && <img src={path} alt={alt} loading="lazy" onError={fail} />}
    </span>
  );
}

function PhotoFrame({ path, look, alt, onMissing }: FrameProps) {
  const frame = useRef<HTMLSpanElement>(null);
  const [photo, setPhoto] = useState<Blob>();

  useEffect(() => {
    if (photo || !frame.current) return;
    const load = () =>
      void import('../sync/photo-copies.ts')
        .then(({ photoAt }) => photoAt(path))
        .catch(() => undefined)
        .then((blob) => (blob ? setPhoto(blob) : onMissing?.()));
    // A long menu reads only the photos that come near the screen.
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && load(),
      { rootMargin: '50%' },
    );
    watcher.observe(frame.current);
    addEventListener('online', load);
    return () => {
      watcher.disconnect();
      removeEventListener('online', load);
    };
  }, [path, photo, onMissing]);

  return (
    <span ref={frame} className={`photo ${look}`}>
      {photo && <BlobImage blob={photo} alt={alt} />}
    </span>
  );
}

export function BlobImage({ blob, alt }: { blob: Blob; alt: string }) {
  const image = useRef<HTMLImageElement>(null);

  useEffect(() => {
    const address = URL.createObjectURL(blob);
    image.current?.setAttribute('src', address);
    return () => URL.revokeObjectURL(address);
  }, [blob]);

  return <img ref={image} alt={alt} decoding="async" />;
}
