from visualeyes_judge.cli import main

main()
