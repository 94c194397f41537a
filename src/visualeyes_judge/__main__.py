from visualeyes_judge.cli import main

if __name__ == "__main__":
    main()
