import type { PartValue } from '@monster-trainer/engine/core';

export interface Palette {
  /** How the description names the coat. */
  name: string;
  coat: string;
  belly: string;
  accent: string;
  iris: string;
}

const palette = (name: string, coat: string, belly: string, accent: string, iris: string): Palette => ({
  name,
  coat,
  belly,
  accent,
  iris,
});

/** A seed picks by place in this list, so it never changes. */
export const SEEDED_PALETTES = [
  palette('marmalade', '#f29340', '#ffeccb', '#b8482f', '#5fae5a'),
  palette('cherry-red', '#e0584a', '#ffe0b8', '#f7bd48', '#f7bd48'),
  palette('honey', '#f2bf4e', '#fff3d2', '#3f9c94', '#b8642c'),
  palette('pea-green', '#9ccb55', '#f7f5c4', '#ee8150', '#c9702e'),
  palette('moss-green', '#649d5c', '#e4ecb2', '#f2cb57', '#f2b23c'),
  palette('mint', '#8ed9b6', '#f6fbe2', '#ef8596', '#d9587a'),
  palette('teal', '#3ca9a6', '#dcf5da', '#f7a04c', '#f7b84c'),
  palette('sky-blue', '#7fc3ec', '#f6f8ee', '#f5cb58', '#3d78c9'),
  palette('cornflower', '#6488dc', '#e0ebfa', '#f79a86', '#f7c552'),
  palette('midnight-blue', '#535d9e', '#c5cdf0', '#6fdccd', '#f9d65c'),
  palette('lilac', '#b99ae3', '#fbeef6', '#6fcbb8', '#7b52c4'),
  palette('plum', '#94589f', '#f5d5dc', '#f5b152', '#8fd66b'),
  palette('candy-pink', '#f59fb8', '#fff1e6', '#9a68c4', '#4ba6c9'),
  palette('raspberry', '#d4568a', '#ffdfd8', '#7fd0c0', '#f7cf5c'),
  palette('peach', '#f9b48c', '#fff3df', '#62ae84', '#4c9a70'),
  palette('chestnut', '#ac6d45', '#f7dfb4', '#8dbf58', '#e9a63c'),
  palette('biscuit', '#dcb480', '#fdf2d9', '#c2553f', '#4f93bd'),
  palette('slate-grey', '#8b9aad', '#eceee8', '#f0854f', '#f2a93c'),
  palette('sooty', '#655b6e', '#e6dad0', '#f0654f', '#f9c846'),
  palette('snow-white', '#f3ede4', '#fffdf6', '#62a8dc', '#3f8fd0'),
  palette('cream', '#f7e4b8', '#fffaea', '#e8697a', '#c9485c'),
  palette('lemon', '#ece070', '#fffbdc', '#8a70cc', '#7558bd'),
  palette('rust-red', '#c4643f', '#f9d9a8', '#4b8fa3', '#68c4c9'),
  palette('sage', '#abbf95', '#f7f3da', '#b5618c', '#a04c78'),
];

const BLACK = palette('jet-black', '#423c4f', '#a79fb5', '#7d6399', '#f9c846');

const PALETTES = [
  ...SEEDED_PALETTES,
  BLACK,
  palette('silver', '#c3ccd6', '#f5f7f8', '#6c819c', '#4bb4d9'),
  palette('chocolate', '#7d5138', '#e8c79a', '#d9a05b', '#e9a63c'),
  palette('crimson', '#b8323c', '#fad2a8', '#f29340', '#f9d65c'),
  palette('golden', '#e8b030', '#fff0bd', '#b5651f', '#8a4f22'),
  palette('emerald', '#46a85c', '#e2f2b8', '#e9c34a', '#f9c02c'),
  palette('ice-blue', '#c4e8f5', '#fbfeff', '#74b4e8', '#3d8fd9'),
  palette('royal-blue', '#3f6fd6', '#d9e8ff', '#8fd6f7', '#f9d65c'),
  palette('violet', '#8459cf', '#ead9fa', '#f58cc4', '#f9d65c'),
];

export const paletteNamed = (name: PartValue<'coat'>): Palette => PALETTES.find((one) => one.name === name) ?? BLACK;
