import type { Services } from '../../src/app/services.ts';
import { logAdmin } from '../../src/discord/admin-log.ts';
import { type ControlHandler, onStaff } from '../../src/discord/command.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { paperOf } from '../../src/games/homework/assignments.ts';
import {
  DECIDE,
  FIX,
  KEY_FORM,
  MORE_ANSWERS,
  PICK_QUESTION,
  QUESTIONS,
  RULE,
} from '../../src/games/homework/controls.ts';
import { decide } from '../../src/games/homework/corrections.ts';
import { keyForm, questionsScreen } from '../../src/games/homework/fix-screens.ts';
import { questionToFix, rule } from '../../src/games/homework/fixing.ts';
import type { Request } from '../../src/sessions/request.ts';

export const fixControls: readonly ControlHandler<Services>[] = [
  onStaff(FIX, async (request, { id }, services) => {
    request.willReply(true);
    return request.reply(await questions(request, id, services), true);
  }),
  onStaff(QUESTIONS, async (request, { id }, services) =>
    request.update(await questions(request, id, services)),
  ),
  onStaff(PICK_QUESTION, (request, { id }, services) =>
    redraw(request, services, () =>
      questionToFix(request, { id, index: Number(request.value), page: 0 }, services),
    ),
  ),
  onStaff(MORE_ANSWERS, (request, args, services) =>
    redraw(request, services, () => questionToFix(request, args, services)),
  ),
  onStaff(KEY_FORM, async (request, { id, index }, services) =>
    request.openForm(keyForm(await paperOf(request.scope, id, services), index, request.language)),
  ),
  onStaff(RULE, (request, args, services) =>
    redraw(request, services, async () => {
      const screen = await rule(request, args, services);
      logAdmin(services.log, request, `homework ${args.ruling}`, { assignmentId: args.id });
      return screen;
    }),
  ),
  onStaff(DECIDE, async (request, args, services) => {
    const remark = await decide(request, args, services);
    logAdmin(services.log, request, `homework ${args.decision}`);
    return request.update(remark);
  }),
];

async function questions(request: Request, id: string, services: Services): Promise<Screen> {
  return questionsScreen(await paperOf(request.scope, id, services), request.language);
}

/** For a screen that takes every pupil's answers to draw. */
async function redraw(
  request: Request,
  { heavyWork }: Services,
  make: () => Promise<Screen>,
): Promise<unknown> {
  return request.update(await heavyWork.withinShare(request.scope, make));
}
