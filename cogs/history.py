from cogs.desk import Desk


class HistoryCommands(Desk):
    pass
