import { logoPath } from '../lib/logo.ts';

export function Logo({ size = 32 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d={logoPath} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
