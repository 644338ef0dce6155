import random

shapes = ["rock", "paper", "scissors"]

name = input("What is your name? ")
print("Hello,", name)

again = "yes"
while again == "yes":
    you = random.randint(0, 2)
    computer = random.randint(0, 2)

    # Each number beats the one before it, and 0 beats 2.
    if you == computer:
        result = "Draw!"
    elif you == (computer + 1) % 3:
        result = name + " wins!"
    else:
        result = "computer wins!"
    print(f"{name} says {shapes[you]}, computer says {shapes[computer]}:  {result}")

    again = input("Do you want to play again (yes/no)? ")
    while again != "yes" and again != "no":
        print("I'm sorry, I only understand yes or no.")
        again = input("Do you want to play again (yes/no)? ")

print("Thank you for playing,", name)
