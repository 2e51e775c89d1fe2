/** The colours of src/styles/tokens.css, for mail and PDFs, which cannot read a stylesheet. */
export const palette = {
  paper: '#faf6ee',
  ink: '#211a17',
  muted: '#655a52',
  rule: '#ddd2c0',
  track: '#e9e0d0',
  wine: '#7a1c32',
  green: '#23603f',
  gain: '#5d9a74',
};
