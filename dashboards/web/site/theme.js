// The switch between light and dark.

import { redrawCharts } from './charts.js';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme === 'dark' || (theme !== 'light' && systemIsDark.matches);
}

function switchTheme() {
  // Switching back to what the system prefers is to follow the system again.
  const other = isDark() ? 'light' : 'dark';
  const theme = isDark() === systemIsDark.matches ? other : 'system';
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem('arbiter-theme', theme);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}

/** @param {HTMLElement} button */
export function startTheme(button) {
  const show = () => {
    button.textContent = isDark() ? 'Light theme' : 'Dark theme';
    redrawCharts();
  };
  button.addEventListener('click', () => {
    switchTheme();
    show();
  });
  systemIsDark.addEventListener('change', show);
  show();
}
