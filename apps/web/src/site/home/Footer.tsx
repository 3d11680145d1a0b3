import { Fragment } from 'preact';
import { DEFAULT_GAME, GAMES } from '../../games.ts';

const OTHER_RULEBOOKS = GAMES.filter((game) => game !== DEFAULT_GAME && game.screens.rules);
const CREDITED = GAMES.filter(({ credit }) => credit);

export const Footer = () => (
  <footer>
    <nav class="row" aria-label="More">
      <a href="rules">Rulebook</a>
      {OTHER_RULEBOOKS.map(({ id, name }) => (
        <a key={id} href={`rules?${id}`}>{`${name} rulebook`}</a>
      ))}
      <a href="gallery">Gallery</a>
      <a href="replay">Open a replay</a>
      <a href="profile">My profile</a>
      <a href="install" target="_self">
        Install the app
      </a>
    </nav>
    <p>
      {CREDITED.map(({ id, name, credit }, index) => (
        <Fragment key={id}>
          {index === 0 ? 'After ' : ', and '}
          <i>{name}</i>, {credit}
        </Fragment>
      ))}
      . Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0. Fonts: Fredoka and Nunito.
    </p>
  </footer>
);
