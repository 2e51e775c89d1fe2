export type PostState = 'Draft' | 'Scheduled' | 'Publishing' | 'Live';

interface Facts {
  status: string;
  /** Whether it should be on the site now. */
  isPublic: boolean;
  /** What the deployed site holds of it. */
  deployed: 'nothing' | 'older' | 'current';
}

/** Publishing means that the site has yet to catch up, which includes taking a post down. */
export function postState({ status, isPublic, deployed }: Facts): PostState {
  if (isPublic) return deployed === 'current' ? 'Live' : 'Publishing';
  if (deployed !== 'nothing') return 'Publishing';
  return status === 'draft' ? 'Draft' : 'Scheduled';
}
