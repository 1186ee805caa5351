from cogs.desk import Desk


class LearningCommands(Desk):
    pass
