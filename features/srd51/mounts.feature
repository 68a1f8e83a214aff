Feature: Riding
  Source: Combat > Mounted Combat

  Rule: Mounted Combat
    Source: Combat > Mounted Combat
    Also called: mount, mounts, horse, horseback, rider, steed, mounting, dismounting, controlled mount, falling off a
    mount
    In brief: On or off: half your speed. Controlled mount: only Dash, Disengage, Dodge. Mount pushed, or you prone: DC
      10 Dex save or fall prone. Mount prone: reaction, or land prone.

    A mount must be willing, suitably built and at least one size larger than you. Once in your move, you can get on one
    within 5 feet, or get off, for half your speed. You cannot with less movement left than that, or with a speed of 0.

    - You can control a mount that is trained to carry a rider. It takes your initiative, moves as you direct, and can
      only Dash, Disengage or Dodge. It can do so on the turn that you mount.
    - An untrained mount, an intelligent one, or one that you choose not to control keeps its own initiative and does as
      it likes.
    - If the mount is moved against its will, or you are knocked prone, make a DC 10 Dexterity save or land prone within
      5 feet of it.
    - If the mount is knocked prone, you can spend your reaction to land on your feet. Otherwise you land prone within 5
      feet.
    - When the mount provokes an opportunity attack, the attacker can strike either of you.

    Riding gives no bonus to attacks.

    Scenario: Can my horse attack while I control it?
      Answer: No. A controlled mount can only Dash, Disengage or Dodge.

      Given the character is a controlled mount
      And the turn includes an attack
      When I take a turn
      Then it is not allowed

    Scenario: Does getting on a horse take an action?
      Answer: No. Getting on a mount costs half your speed, and no action.

      Given the turn includes mounting and an attack
      When I take a turn
      Then it is allowed
      And the halves of speed used are 1

    Scenario: Do I fall off if my mount is pushed?
      Answer: Yes. If your mount is moved against its will, you fall off unless you pass a DC 10 Dexterity save.

      Given the mount is moved against its will
      When I ride
      Then the rider must save
      And the DC is 10

    Scenario: Do I get a save if my mount is knocked prone?
      Answer: No. If your mount is knocked prone, you come off with no save. You land prone unless you spend your
        reaction to land on your feet.

      Given the mount is knocked prone
      When I ride
      Then the rider makes no save
      And the verdict includes "its reaction"

    Scenario: Can I ride a creature of my own size?
      Answer: No. A mount must be at least one size larger than you.

      Given the character is Medium and the creature is Medium
      When I ride
      Then it is not allowed

    Scenario: Can the rider be hit when the mount provokes?
      Answer: Yes. When a mount provokes an opportunity attack, the attacker chooses the mount or the rider.

      Given the character is riding a mount
      When I retreat
      Then it provokes an opportunity attack
      And the verdict includes "the mount or the rider"

    Scenario: Can a controlled mount Dash, Disengage or Dodge?
      Answer: Yes. A controlled mount can Dash, Disengage or Dodge, and can take no other action.

      Given the character is a controlled mount
      And the turn includes dash
      When I take a turn
      Then it is allowed

    Scenario: Does a controlled mount act on my initiative?
      Answer: Yes. A controlled mount's initiative changes to match yours when you get on. An independent mount keeps
        its own.

      Given the character is a controlled mount
      When I roll initiative
      Then the verdict includes "takes its rider's initiative"

    Scenario: Can a mount move on the turn that I mount it?
      Answer: Yes. A controlled mount can move and act on the very turn that you get on it. An independent mount waits
        for its own turn.

      Given the character is a controlled mount
      And the rider got on during this turn
      And the turn includes a move
      When I take a turn
      Then it is allowed
      And the verdict includes "on the turn that it is mounted"

    Scenario: Can I land on my feet if my mount is knocked prone?
      Answer: Yes. If your mount is knocked prone, you can spend your reaction to land on your feet. Otherwise you land
        prone beside it.

      Given the mount is knocked prone
      When I ride
      Then the verdict includes "spends its reaction to keep its feet"

  @entry:mounted-combat
  Rule: What a mount is and does

    @clause:ride.small-size @for:ride
    Scenario Outline: A <size> rider needs a mount of a larger size
      Given the character is <size>
      And the creature is <too small>
      Then it is not allowed: a mount must be at least one size larger than its rider

      Examples:
        | size  | too small     |
        | Tiny  | Tiny          |
        | Small | Tiny or Small |

    @clause:ride.size @for:ride
    Scenario Outline: A <size> rider needs a larger mount
      Given the creature's size is given
      And the character is <size>
      And the creature is <too small>
      Then it is not allowed: a mount must be at least one size larger than its rider

      Examples:
        | size   | too small                    |
        | Medium | Tiny, Small or Medium        |
        | Large  | Tiny, Small, Medium or Large |
        | Huge   | not Gargantuan               |

    @clause:ride.largest @for:ride
    Scenario: Nothing is large enough to carry a Gargantuan rider
      Given the character is Gargantuan
      Then it is not allowed: a mount must be at least one size larger than its rider

    @clause:ride.controlled @for:turn
    Scenario: A controlled mount can only Dash, Disengage or Dodge
      Source: Combat > Mounted Combat > Controlling a Mount
      Given the character is a controlled mount
      And the actions needed are more than dash plus disengage plus dodge
      Then it is not allowed: a controlled mount can only Dash, Disengage or Dodge

    @clause:ride.from-prone @for:turn
    Scenario: The prone must stand before they mount
      Source: Conditions > Prone
      Given the character is prone
      And the turn includes mounting
      And the turn includes no standing up
      Then it is not allowed: a prone creature can only crawl until it stands up

    Scenario Outline: Rider and mount
      Given the character is <rider> and the creature is <mount>
      When I ride
      Then it is <allowed>

      Examples:
        | rider      | mount      | allowed     |
        | Tiny       | Tiny       | not allowed |
        | Tiny       | Small      | allowed     |
        | Small      | Tiny       | not allowed |
        | Small      | Small      | not allowed |
        | Small      | Medium     | allowed     |
        | Medium     | Tiny       | not allowed |
        | Medium     | Small      | not allowed |
        | Medium     | Medium     | not allowed |
        | Medium     | Large      | allowed     |
        | Large      | Tiny       | not allowed |
        | Large      | Small      | not allowed |
        | Large      | Medium     | not allowed |
        | Large      | Large      | not allowed |
        | Large      | Huge       | allowed     |
        | Huge       | Huge       | not allowed |
        | Huge       | Gargantuan | allowed     |
        | Gargantuan | Gargantuan | not allowed |

    Scenario Outline: A rider whose mount is not described
      Given the character is <size>
      When I ride
      Then it is allowed
      And whether the rider must save is not settled

      Examples:
        | size   |
        | Medium |
        | Large  |
        | Huge   |

    Scenario: Only the rider's own size is cited
      Given the character is Medium and the creature is Tiny
      When I ride
      Then "ride.small-size.tiny" does not apply

    Scenario Outline: Under the reins
      Given the character is a controlled mount
      And the turn includes a move and <action>
      When I take a turn
      Then it is allowed

      Examples:
        | action    |
        | dash      |
        | disengage |
        | dodge     |

    Scenario Outline: From the mud to the saddle
      Given the character is prone
      And the turn includes <deeds>
      When I take a turn
      Then it is <allowed>

      Examples:
        | deeds                    | allowed     |
        | mounting                 | not allowed |
        | standing up and mounting | allowed     |
        | an attack                | allowed     |

  @entry:mounted-combat @for:ride
  Rule: Getting on or off
    Source: Combat > Mounted Combat > Mounting and Dismounting

    @clause:ride.cost
    Scenario: Mounting or dismounting costs half the speed
      Given the usual speed is given
      And the character can move
      Then the cost of mounting is half the final speed rounded down

    @clause:ride.short
    Scenario: Mounting or dismounting needs enough movement left
      Given "ride.cost" applies
      And the movement left is given
      And the movement left is less than the cost of mounting
      Then it is not allowed: too little movement is left to mount or dismount

    Scenario Outline: Into the saddle
      Given the usual speed is <situation>
      When I ride
      Then the cost of mounting is <cost>
      And it is <allowed>

      Examples:
        | situation                        | cost        | allowed     |
        | 30                               | 15          | allowed     |
        | 25                               | 12          | allowed     |
        | 30 and the movement left is 15   | 15          | allowed     |
        | 30 and the movement left is 14   | 15          | not allowed |
        | 30 and the character is grappled | not settled | allowed     |

    Scenario: A rider of no stated speed
      Given the movement left is 10
      When I ride
      Then "ride.cost" does not apply
      And it is allowed

  @entry:mounted-combat @for:ride
  Rule: A rider with no speed
    Source: Combat > Mounted Combat > Mounting and Dismounting

    @clause:ride.stuck
    Scenario: Mounting or dismounting needs some speed
      Given the usual speed is given
      And the character cannot move
      Then the verdict says: with no speed, it can neither mount nor dismount

    Scenario Outline: Held beside the horse
      Given <situation>
      When I ride
      Then "ride.stuck" <applies>

      Examples:
        | situation                 | applies        |
        | the usual speed is 0      | applies        |
        | the usual speed is 30     | does not apply |
        | the character is grappled | does not apply |

  @entry:mounted-combat
  Rule: A controlled mount keeps time with its rider
    Source: Combat > Mounted Combat > Controlling a Mount

    @clause:ride.initiative @for:initiative
    Scenario: A controlled mount takes its rider's initiative
      Given the character is a controlled mount
      Then the verdict says: a controlled mount takes its rider's initiative, whatever it rolled

    @clause:ride.at-once @for:turn
    Scenario: A controlled mount can go as soon as it is mounted
      Given the character is a controlled mount
      And the rider got on during this turn
      Then the verdict says: a controlled mount can move and act on the turn that it is mounted

    Scenario Outline: Where the reins change nothing
      Given <situation>
      When I <ask>
      Then "<clause>" does not apply

      Examples:
        | situation                           | ask             | clause          |
        | the character is riding a mount     | roll initiative | ride.initiative |
        | the character is a controlled mount | take a turn     | ride.at-once    |
        | the rider got on during this turn   | take a turn     | ride.at-once    |

  @entry:mounted-combat @for:ride
  Rule: Staying in the saddle
    Source: Combat > Mounted Combat > Mounting and Dismounting

    @clause:ride.thrown
    Scenario: A jolted rider makes a DC 10 Dexterity save
      Given the mount is moved against its will or the character is prone
      And the mount is not knocked prone
      Then the rider must save
      And the DC is 10
      And the verdict says: on a failure it lands prone within 5 feet of the mount

    @clause:ride.mount-falls
    Scenario: A rider comes off a mount that is knocked prone
      Given the mount is knocked prone
      Then the rider makes no save
      And the verdict says: it comes off, and lands prone within 5 feet unless it spends its reaction to keep its feet

    Scenario Outline: Knocked flat in the saddle
      Given the character is prone
      And the mount <is> knocked prone
      When I ride
      Then the rider <saves>

      Examples:
        | is     | saves         |
        | is not | must save     |
        | is     | makes no save |

    Scenario: The mount is shoved aside
      Given the mount is moved against its will
      When I ride
      Then the rider must save
      And the verdict includes "lands prone within 5 feet"

  @entry:mounted-combat,opportunity-attacks
  Rule: A mount that provokes
    Source: Combat > Mounted Combat > Controlling a Mount

    @clause:ride.provokes @for:retreat
    Scenario: The attacker picks the mount or the rider
      Given the character is riding a mount
      And it provokes an opportunity attack
      Then the verdict says: the enemy can strike the mount or the rider

    Scenario Outline: Nobody to choose between
      Given <situation>
      When I retreat
      Then "ride.provokes" does not apply

      Examples:
        | situation                                                                        |
        | the character moves away                                                         |
        | the character is riding a mount and the character has taken the Disengage action |
