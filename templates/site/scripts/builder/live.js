// The parts of the site's own script that keep and play a sheet: ../copies.js hands them over.
export const shelf = window.sheetpressPlay.shelf;
export const store = window.sheetpressPlay.store;
export const play = window.sheetpressPlay.play;
export const counts = window.sheetpressPlay.counts;
export const entries = window.sheetpressPlay.entries;
export const copies = window.sheetpressPlay.copies;
export const mount = window.sheetpressPlay.mount;
