import type { Setting } from '../document/flow-writer.ts';
import { NOT_BOLD } from './mended-xml.ts';
import type { WordParagraph, WordRun } from './word-model.ts';
import type { Styles } from './word-styles.ts';

/** Word's own, where a file states none. */
const USUAL_SIZE = 10;

export function settingOf(run: WordRun, paragraph: WordParagraph, styles: Styles): Setting {
  const outer = styles.ofParagraph(paragraph.styleId);
  const style = { ...outer, ...styles.ofRun(run.styleId) };
  // Pasting leaves stray styles under text that was then made to look like its neighbours.
  const isByHand = run.font !== null || run.fontSize !== null;
  const traits = [
    run.font ?? style.face,
    (run.isBold || (style.isBold && run.highlight !== NOT_BOLD)) && 'bold',
    (run.isItalic || style.isItalic) && 'italic',
    (run.isAllCaps || run.isSmallCaps || style.isCapitals) && 'capitals',
    run.isUnderline && 'underlined',
    paragraph.numbering && `list-${paragraph.numbering.level}`,
    !isByHand && outer.ownName?.replace(/bold|italic/gi, ''),
  ];
  return {
    font: traits.filter(Boolean).join(' ') || 'plain',
    size: run.fontSize ?? style.size ?? USUAL_SIZE,
    heading: outer.heading,
    isRaised: run.verticalAlignment === 'superscript' || style.isRaised,
    isStruck: run.isStrikethrough,
  };
}
