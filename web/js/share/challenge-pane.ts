// A room and a goal as a link, for someone else to play.
import { en } from '../core/language.ts';
import { Session } from '../core/session.ts';
import { finish } from '../core/slices.ts';
import { make } from '../page/dom.ts';
import { nodesOf } from '../page/words.ts';
import { copyable, menu, type Pane, paragraph, type Sharing, sender } from './pane.ts';

const GOALS = { mirrored: en('Come home mirrored'), clean: en('Clean every field') };

/** Only the puzzle is named, so that nothing of the sender's own try can go with it. */
function challengeLink(session: Session, goal: string, secret: boolean): string {
  const { surface, shift, room, frame, view, look } = session.params;
  const params = { surface, shift, room, frame, view, look, goal, secret };
  const fresh = finish(Session.opening(session.engine, 'drive', params, session.language));
  const { link } = fresh;
  fresh.close();
  return link;
}

function build(sharing: Sharing): Node[] {
  const { language } = sharing;
  const { session } = sharing.live;
  const goal = menu(
    language,
    en('Goal'),
    GOALS,
    session.params.goal === 'clean' ? 'clean' : 'mirrored',
  );
  const secret = make('input', { type: 'checkbox' });
  secret.checked = session.params.secret === 'true';
  const address = () =>
    `${sharing.home}play.html#${challengeLink(session, goal.value, secret.checked)}`;
  return copyable(
    sharing,
    'link',
    paragraph(
      language.say(
        'Opens this room as a game for someone else. Your moves and your hints stay here.',
      ),
    ),
    address,
    ...sender(sharing, language.say('Send…'), () => ({ url: address() })),
    goal,
    make('label', { class: 'check' }, secret, ...nodesOf(language.say('Keep the par secret'))),
  );
}

export const challengePane: Pane = {
  name: en('Challenge'),
  isOffered: ({ home, live }) => home !== '' && live.session.state.figure === 'drive',
  build,
};
