"""Computer players. They use a table as any frontend does: they read a view and send actions.

    _mind           what one bot means to do, given its view, and roughly how long it takes over it
    _ideas          the answers that come to its mind
    categories/     the likely answers to any category, the table's own included
    _taste          which of those each bot prefers
    _schedule       `Bots`, which gives each of those moves a time and plays it when that comes
    _hasty_typing   the plurals and typos that bots put in, as people do

For example, Ann claims "hot dog" at 10 s. A bot's mind says "Accept, after 0.7 to 2.5 s", and the schedule
draws 11.4 s. If Bo challenges first, the bot looks again, drops the Accept and plans a ballot instead.
"""
