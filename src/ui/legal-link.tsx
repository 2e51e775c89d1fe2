import { useSharedWords } from './shared-words.ts';

/** For use inside a form: the page opens beside it, so that nothing typed is lost. */
export function LegalLink({ href, children }: { href: string; children: string }) {
  const words = useSharedWords();
  return (
    <a href={href} target="_blank">
      {children}
      <span className="visually-hidden">{` ${words.opensInNewTab}`}</span>
    </a>
  );
}
