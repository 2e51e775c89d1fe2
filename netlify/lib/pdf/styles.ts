import { StyleSheet } from '@react-pdf/renderer';
import { palette } from '../palette.ts';
import { fonts } from '../pdf-fonts.ts';

const rule = (color: string) => `0.6pt solid ${color}`;

export const styles = StyleSheet.create({
  page: {
    // A page that does not wrap skips pagination, but is only as tall as it is told to be.
    minHeight: '11in',
    paddingVertical: 42,
    paddingHorizontal: 54,
    fontFamily: fonts.sans,
    fontSize: 10,
    color: palette.ink,
  },
  row: { flexDirection: 'row', alignItems: 'center' },
  grow: { flex: 1 },
  muted: { color: palette.muted },

  masthead: {
    flexDirection: 'row',
    alignItems: 'center',
    paddingBottom: 10,
    borderBottom: rule(palette.ink),
  },
  brand: { flex: 1, marginLeft: 7, marginTop: 4, fontFamily: fonts.serif, fontSize: 16 },
  badge: {
    marginLeft: 6,
    paddingVertical: 3,
    paddingHorizontal: 8,
    borderRadius: 2,
    backgroundColor: palette.wine,
    color: 'white',
    fontSize: 8.5,
  },
  name: { marginTop: 22, marginBottom: 4, fontFamily: fonts.serif },

  overall: { marginTop: 16, padding: 16, backgroundColor: palette.paper },
  figures: { flexDirection: 'row', gap: 44, marginBottom: 4 },
  figure: { marginTop: 6, fontFamily: fonts.serif, fontSize: 40 },
  typical: { marginTop: 9 },

  heading: {
    marginTop: 24,
    paddingBottom: 4,
    borderBottom: rule(palette.ink),
    flexDirection: 'row',
    alignItems: 'flex-end',
  },
  headingText: { flex: 1, fontFamily: fonts.serif, fontSize: 14 },
  line: { flexDirection: 'row', paddingVertical: 7, borderBottom: rule(palette.rule) },
  category: { width: 124 },
  cell: { width: 48, textAlign: 'right' },
  rank: { width: 20, marginTop: 2, fontFamily: fonts.serif, fontSize: 14, color: palette.wine },
  opportunity: { width: 132 },

  track: { flexDirection: 'row', backgroundColor: palette.track },
  footer: { marginTop: 'auto', paddingTop: 10, fontSize: 8, color: palette.muted },
});
