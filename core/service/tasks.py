"""Running a scheduled task. A new kind is a class in the store's tasks, and a case here."""

from core.service import bans, daily, forgetting, matches, outcomes, profiles, reminders
from core.service.service import Service
from core.service.tournaments import running
from core.store.queues.tasks import (
    FollowProfile,
    ForgetUser,
    MakeReview,
    PairSearches,
    PublishOutcome,
    Remind,
    RewriteFile,
    RunTournament,
    SettleMatch,
    ShutOut,
    Task,
    TellScore,
    WorkOutPar,
)


async def run(service: Service, task: Task) -> float | None:
    """Does a task, or one bounded step of it. Gives the time of the next step, if it needs one."""
    match task:
        case PublishOutcome(bot, table):
            await outcomes.publish(service, bot, table)
            return None
        case TellScore():
            return await daily.tell_score(service, task)
        case Remind():
            return await reminders.remind(service, task)
        case PairSearches(bot):
            return await matches.pair_waiting(service, bot)
        case SettleMatch():
            await matches.settle(service, task)
            return None
        case RunTournament():
            return await running.take_step(service, task)
        case ForgetUser():
            return None if await forgetting.take_step(service, task) else service.now
        case ShutOut():
            return await bans.shut_out(service, task)
        case FollowProfile():
            await profiles.follow(service, task)
            return None
        case RewriteFile():
            return await forgetting.rewrite_file(service)
        case MakeReview() | WorkOutPar():
            raise ValueError("an analysis belongs in its own queue")
