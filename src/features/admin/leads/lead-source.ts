export const NOT_RECORDED = 'not recorded';

/** A lead from before sources were kept has none, nor has one who sent Global Privacy Control. */
export const sourceLabel = (source = '') => source || NOT_RECORDED;
