from label_factory.cli import command

command()
