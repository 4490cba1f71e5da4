import type { Services } from '../../src/app/services.ts';
import { logAdmin } from '../../src/discord/admin-log.ts';
import {
  type CommandOptions,
  type ControlHandler,
  on,
  onStaff,
} from '../../src/discord/command.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { assignmentOf, assignmentsIn } from '../../src/games/homework/assignments.ts';
import { LIST_PAGE, PICK_REPORT } from '../../src/games/homework/controls.ts';
import { catchUp } from '../../src/games/homework/corrections.ts';
import { gradesOf } from '../../src/games/homework/grades.ts';
import { pupilList, staffList } from '../../src/games/homework/lists.ts';
import { reportOn } from '../../src/games/homework/report.ts';
import { TEXT } from '../../src/games/homework/text/index.ts';
import type { Request } from '../../src/sessions/request.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { chosen, classIn } from './which.ts';

export function list(request: Request, page: number, services: Services): Promise<Screen> {
  const { scope, isStaff } = request;
  if (!isStaff) return pupilList(request, page, services);
  return services.heavyWork.withinShare(scope, () =>
    staffList(request, page, services.guilds.roleSizesIn(scope), services),
  );
}

export async function report(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<unknown> {
  const { id } = await chosen(request.scope, options, services);
  return sendReport(request, id, services);
}

export async function grades(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<unknown> {
  const { scope } = request;
  const all = await assignmentsIn(scope, services);
  if (all.length === 0) throw new Refusal(TEXT.say('noneSet'));
  const role = options.getRole('role');
  const wanted = role ? all.filter(({ roleId }) => roleId === classIn(scope, options)) : all;
  if (wanted.length === 0) throw new Refusal(TEXT.say('noneForRole', `<@&${role?.id}>`));
  return send(request, services, async () => {
    logAdmin(services.log, request, 'homework grades');
    const line = await catchUp(request, wanted, services);
    return { ...(await gradesOf(request, wanted, services)), line };
  });
}

export const resultControls: readonly ControlHandler<Services>[] = [
  on(LIST_PAGE, async (request, { page }, services) =>
    request.update(await list(request, page, services)),
  ),
  onStaff(PICK_REPORT, (request, _args, services) => sendReport(request, request.value, services)),
];

function sendReport(request: Request, id: string, services: Services): Promise<unknown> {
  return send(request, services, async () => {
    logAdmin(services.log, request, 'homework report', { assignmentId: id });
    const line = await catchUp(
      request,
      [await assignmentOf(request.scope, id, services)],
      services,
    );
    return { ...(await reportOn(request, id, services)), line };
  });
}

function send(request: Request, services: Services, make: () => Promise<Screen>): Promise<unknown> {
  request.willReply(true);
  return services.heavyWork.run(request.scope, make, (screen) => request.reply(screen, true));
}
