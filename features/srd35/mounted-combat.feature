Feature: Mounted combat
  Source: Combat II > Mounted Combat

  Rule: Fighting from a Mount
    Also called: mounted, mounts, riding, horseback, mounted combat rules, horses, warhorse, cavalry
    In brief: +1 in melee on foes on foot smaller than the mount. One melee attack if it moves. Shots -4 on a double
    move, -8 at a run.

    Your mount acts on your initiative, and spends its own actions to move at its speed. You share its space. A horse is
    Large, and a pony is not.

    - In melee you have +1 for higher ground against a foe on foot that is smaller than your mount. Its speed gives you
      no penalty.
    - If it moves more than 5 feet, you get only one melee attack.
    - If it charges, you take the charge's penalty to AC, and have its bonus on an attack at the end. A lance then deals
      double damage.
    - Ranged attacks are at -4 if it makes a double move, and -8 if it runs. Roll them halfway through its move. You can
      make a full ranged attack, or take move actions, as it goes. A plain longbow cannot be used.
    - You cast freely if it makes one move before or after. If it moves both before and after, make a Concentration
      check at DC 10 + the spell's level, or at 15 + the level if it runs. On a running mount, you cast when it has gone
      up to twice its speed.

    @clause:mounted.height @for:attack,disarm,sunder
    Scenario Outline: A <mount> mount is higher ground against a smaller foe on foot
      Given the attacker is mounted
      And a melee attack
      And the defender is on foot
      And the mount is <mount>
      And the defender's steps above Medium are less than <steps>
      Then the attacker is on higher ground

      Examples:
        | mount  | steps |
        | Medium | 0     |
        | Large  | 1     |
        | Huge   | 2     |

    @clause:mounted.shot @for:attack
    Scenario Outline: A shot is at <change> when the mount <moves>
      Given a ranged attack
      And the mount <moves>
      Then <change> to hit

      Examples:
        | moves               | change |
        | makes a double move | -4     |
        | runs                | -8     |

    @clause:mounted.archery @for:attack
    Scenario: Mounted Archery halves the penalty
      Source: Feats > Mounted Archery

      Given the attacker has Mounted Archery
      Then "mounted.shot" is halved

    @clause:mounted.longbow @for:attack
    Scenario: A rider cannot use a plain longbow
      Source: Equipment > Weapon Descriptions

      Given the attacker is mounted
      And the weapon is a longbow
      Then it is not allowed: a longbow is too unwieldy for a rider, though a composite longbow or a shortbow will do

    @clause:mounted.turn @for:ride
    Scenario: A mount moves on its rider's turn
      Then note: The mount acts on your initiative, and spends its own actions to move. You share its space.

    @clause:mounted.carried @for:turn,full-attack
    Scenario: The mount carries its rider more than 5 feet
      Given the mount moves more than 5 feet or the mount's move is more than 5
      Then the rider must wait to strike

    @clause:mounted.no-full-attack @for:turn
    Scenario: A rider who is carried more than 5 feet cannot make a full melee attack
      Given the rider must wait to strike
      And the turn includes making a full attack or attacking is at least 2
      And a melee attack
      Then it is not allowed: if your mount moves more than 5 feet, you get only one melee attack

    @clause:mounted.one-blow @for:full-attack
    Scenario: A rider who is carried more than 5 feet gets one melee attack
      Given the rider must wait to strike
      And a melee attack
      Then "more-attacks" is set aside
      And the verdict says: a mount that moves more than 5 feet leaves time for only one melee attack

    Scenario Outline: A rider's round
      Given <ride> and a melee attack
      And the turn includes <deeds>
      When I take my turn
      Then it is <allowed>

      Examples:
        | ride                          | deeds                   | allowed     |
        | the mount makes a single move | attacking               | allowed     |
        | the mount makes a double move | attacking and attacking | not allowed |
        | the mount's move is 5         | attacking and attacking | allowed     |
        | the mount's move is 10        | making a full attack    | not allowed |

    Scenario Outline: A rider with a base attack bonus of +11
      Given the base attack bonus is 11 and the weapon is a <weapon>
      And <ride>
      When I count my attacks
      Then the number of attacks is <attacks>

      Examples:
        | weapon    | ride                           | attacks |
        | longsword | the mount moves 5 feet at most | 3       |
        | longsword | the mount's move is 6          | 1       |
        | longsword | the mount runs                 | 1       |
        | shortbow  | the mount runs                 | 3       |

    Scenario: A second weapon is no help at a trot
      Given the base attack bonus is 1 and the attacker fights with two weapons and the weapon is a short sword
      And the mount makes a single move
      When I count my attacks
      Then the number of attacks is 1
      And the verdict includes "only one melee attack"

    Scenario Outline: Striking down from the saddle
      Given the attacker is <seated> and the mount is <mount>
      And the target is <size> and the defender is <stance>
      And a melee attack
      When I attack
      Then the attack modifier is <bonus>

      Examples:
        | seated      | mount  | size   | stance        | bonus |
        | mounted     | Medium | Small  | on foot       | +1    |
        | mounted     | Medium | Medium | on foot       | 0     |
        | mounted     | Medium | Small  | in the saddle | 0     |
        | not mounted | Medium | Small  | on foot       | 0     |
        | mounted     | Large  | Medium | on foot       | +1    |
        | mounted     | Large  | Large  | on foot       | 0     |
        | mounted     | Large  | Medium | in the saddle | 0     |
        | not mounted | Large  | Medium | on foot       | 0     |
        | mounted     | Huge   | Large  | on foot       | +1    |
        | mounted     | Huge   | Huge   | on foot       | 0     |
        | mounted     | Huge   | Large  | in the saddle | 0     |
        | not mounted | Huge   | Large  | on foot       | 0     |

    Scenario Outline: Height is no help to a shot
      Given the attacker is mounted and the mount is <mount>
      And a ranged attack and the target is Small
      When I attack
      Then "mounted.height" does not apply

      Examples:
        | mount  |
        | Medium |
        | Large  |
        | Huge   |

    Scenario: A horse is no pony
      Given the attacker is mounted and the mount is Large
      And a melee attack and the target is Small
      When I attack
      Then the attack modifier is +1
      And "mounted.height.medium" does not apply

    Scenario Outline: Shooting from the saddle
      Given the mount <moves>
      And the attacker <has> Mounted Archery
      And the weapon is a shortbow and the target is 40 feet away
      When I attack
      Then the attack modifier is <change>
      And it is allowed

      Examples:
        | moves               | has           | change |
        | makes a single move | does not have | 0      |
        | makes a double move | does not have | -4     |
        | runs                | does not have | -8     |
        | makes a double move | has           | -2     |
        | runs                | has           | -4     |

    Scenario Outline: A longbow needs firm ground
      Given the attacker is <seated>
      And the weapon is a longbow and the target is 40 feet away
      When I attack
      Then it is <allowed>

      Examples:
        | seated      | allowed     |
        | mounted     | not allowed |
        | not mounted | allowed     |

    Scenario: Do I get a bonus for attacking from horseback?
      Answer: Yes. In melee you have +1 for higher ground against a foe on foot that is smaller than your mount.

      Given the attacker is mounted and a melee attack
      When I attack
      Then the attack modifier is +1

    Scenario Outline: Speed does not spoil a blow
      Given the mount <moves>
      And a melee attack and the target is Large
      When I attack
      Then the attack modifier is 0

      Examples:
        | moves               |
        | makes a double move |
        | runs                |

    Scenario: Can I make a full melee attack after my mount moves?
      Answer: No. If your mount moves more than 5 feet, you get only one melee attack.

      Given the mount makes a single move and a melee attack
      And the turn includes making a full attack
      When I take my turn
      Then it is not allowed

    Scenario: Can I make a full attack if my mount moves only 5 feet?
      Answer: Yes. You are held to one melee attack only if your mount moves more than 5 feet.

      Given the mount moves 5 feet at most and a melee attack
      And the turn includes making a full attack
      When I take my turn
      Then it is allowed

    Scenario: Can I make a full ranged attack while my mount moves?
      Answer: Yes. You can make a full ranged attack from a moving mount, at -4 on a double move or -8 at a run.

      Given the mount makes a single move and a ranged attack
      And the turn includes making a full attack
      When I take my turn
      Then it is allowed

    Scenario: Does my mount act on my initiative?
      Answer: Yes. A mount acts on its rider's initiative count, as the rider directs.

      When I ride
      Then "mounted.turn" says "acts on your initiative"

    Scenario: Does my mount's movement use my move action?
      Answer: No. The mount spends its own actions to move, and you keep yours.

      When I ride
      Then "mounted.turn" says "spends its own actions"

    Scenario: Do I share my mount's space?
      Answer: Yes. A rider counts as filling the mount's whole space, which is 10 feet across for a horse.

      When I ride
      Then "mounted.turn" says "share its space"

  Rule: Ride Checks
    Also called: ride, ride check, ride DC, falling mount, soft fall, guide with knees, frightened mount, saddle

    - To guide a mount with your knees, and so have both hands free, is DC 5 and a free action.
    - A horse or pony that is not trained for war takes a move action and a DC 20 check each round, which provokes.
      If you succeed, you still have your standard action. If you fail, it takes your whole round. A warhorse or a
      warpony needs no such check.
    - If your mount falls, a DC 15 check lands you softly. Otherwise you take 1d6 damage.
    - To mount or dismount is a move action. A DC 20 check, with your armor check penalty, makes it a free action, so
      long as you still have a move action to spend if you fail.
    - If you are knocked out, you keep your seat 50% of the time, or 75% with a military saddle. If you fall, you
      take 1d6 damage. With nobody to guide it, the mount keeps out of the fight.
    - A military saddle gives +2 on Ride checks to stay in the saddle.

    @clause:ride.knees @for:ride
    Scenario: Guiding with the knees is DC 5
      Given the rider guides with the knees
      Then the DC is 5
      And it takes a free action
      And the verdict says: A Ride check, as a free action, leaves both hands free

    @clause:ride.control @for:ride
    Scenario: Controlling a frightened mount is DC 20
      Given the rider controls a mount in battle
      And the mount is not trained for war
      Then the DC is 20
      And it takes a move action
      And the verdict says: Make a Ride check each round, as a move action. If you fail, you lose the whole round

    @clause:ride.steady @for:ride
    Scenario: A war mount needs no controlling
      Given the rider controls a mount in battle
      And the mount is trained for war
      Then the verdict says: A mount that is trained for war needs no check

    @clause:ride.fall @for:ride
    Scenario: A soft fall is DC 15
      Given the rider's mount falls
      Then the DC is 15
      And the verdict says: Make a Ride check or take 1d6 damage

    @clause:ride.fast @for:ride
    Scenario: A fast mount or dismount is DC 20
      Source: Combat I > Mount/Dismount a Steed

      Given the rider mounts or dismounts as a free action
      Then the DC is 20
      And the verdict says: A Ride check makes it a free action. If you fail, it is a move action

    @clause:ride.out @for:ride
    Scenario Outline: A rider who is knocked out has a <chance>% chance to stay on
      Given the rider is knocked out in the saddle
      And the saddle is <saddle>
      Then the verdict says: There is a <chance>% chance to stay in the saddle. A fall deals 1d6 damage

      Examples:
        | chance | saddle                |
        | 50     | not a military saddle |
        | 75     | a military saddle     |

    Scenario Outline: Each check
      Given <task>
      When I ride
      Then the DC is <dc>
      And the verdict includes "<words>"
      And "ride.steady" does not apply
      And "ride.out" does not apply

      Examples:
        | task                                           | dc | words           |
        | the rider guides with the knees                | 5  | both hands free |
        | the rider controls a mount in battle           | 20 | whole round     |
        | the rider's mount falls                        | 15 | 1d6             |
        | the rider mounts or dismounts as a free action | 20 | free action     |

    Scenario Outline: Out cold in the saddle
      Given the rider is knocked out in the saddle
      And the saddle is <saddle>
      When I ride
      Then the verdict includes "<chance>% chance"
      And "ride.out.<other>" does not apply

      Examples:
        | saddle                | chance | other |
        | not a military saddle | 50     | 75    |
        | a military saddle     | 75     | 50    |

    Scenario: Training and tack do not soften a fall
      Given the rider's mount falls and the mount is trained for war and the saddle is a military saddle
      When I ride
      Then the DC is 15
      And "ride.steady" does not apply
      And "ride.out" does not apply

    Scenario: Can I fight with both hands while mounted?
      Answer: Yes. A DC 5 Ride check, as a free action, lets you guide the mount with your knees.

      Given the rider guides with the knees
      When I ride
      Then the DC is 5
      And it takes a free action

    Scenario: Do I need a Ride check to control a warhorse in battle?
      Answer: No. Only a mount that is not trained for war needs the DC 20 check each round.

      Given the rider controls a mount in battle and the mount is trained for war
      When I ride
      Then the verdict includes "needs no check"
      And "ride.control" does not apply

    Scenario: Do I need a Ride check to control an untrained horse in battle?
      Answer: Yes. It takes a move action and a DC 20 Ride check each round. If you fail, you lose the whole round.

      Given the rider controls a mount in battle
      When I ride
      Then the DC is 20
      And it takes a move action
