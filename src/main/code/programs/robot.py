import random

shapes = ["rock", "paper", "scissors"]
what_beats = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
what_loses_to = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def choose():
    return random.choice(shapes)


name = "Robot"

# What the robot remembers. "My" is the robot, and "their" is you.
round_number = 1
my_last = None
their_last = None
last_outcome = None
their_streak = 0
their_favourite = None
their_counts = {"rock": 0, "paper": 0, "scissors": 0}

print("You are playing against", name)
while True:
    robot = choose()
    you = input("rock, paper, scissors or quit: ")
    while you not in shapes and you != "quit":
        print("That is not a valid choice.")
        you = input("rock, paper, scissors or quit: ")
    if you == "quit":
        break

    print(name, "plays", robot)
    if robot == you:
        last_outcome = "draw"
        print("It is a draw.")
    elif robot == what_beats[you]:
        last_outcome = "win"
        print("You lose!")
    else:
        last_outcome = "loss"
        print("You win!")

    if you == their_last:
        their_streak = their_streak + 1
    else:
        their_streak = 1

    # Of equal favourites, the latest counts.
    their_counts[you] = their_counts[you] + 1
    if their_counts[you] == max(their_counts.values()):
        their_favourite = you

    my_last = robot
    their_last = you
    round_number = round_number + 1
