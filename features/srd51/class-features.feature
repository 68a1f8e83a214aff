Feature: Sneak Attack and other features
  Source: Classes > Rogue > Sneak Attack

  Classes and feats are left out, apart from the few that come up most in arguments about an attack.

  Rule: Sneak Attack needs Advantage, or an ally beside the target
    The weapon must be a finesse or ranged one. The ally must not be incapacitated, and is no help if the roll has
    Disadvantage. Sources that cancel leave neither. If a question does not say where the allies are, the answer asks.

    @clause:sneak.advantage @group:sneak-openings
    Scenario: Sneak Attack, with Advantage
      Given the attacker has Sneak Attack
      And it is allowed
      And the weapon is a finesse or ranged weapon
      And Advantage
      Then a hit can be a Sneak Attack
      And note: Once per turn.

    @clause:sneak.ally @group:sneak-openings
    Scenario: Sneak Attack, with an ally beside the target
      Given the attacker has Sneak Attack
      And it is allowed
      And the weapon is a finesse or ranged weapon
      And an ally is next to the target
      And neither Advantage nor Disadvantage
      Then a hit can be a Sneak Attack
      And note: Once per turn. The ally must not be incapacitated.

    @clause:sneak.low-roll
    Scenario: A roll that misses is no Sneak Attack
      Given the roll is given
      And the base AC is given
      And the attack misses
      Then "sneak-openings" is set aside

    @clause:sneak.sure-miss
    Scenario: An automatic miss is no Sneak Attack
      Given "sure-misses" applies
      Then "sneak-openings" is set aside

    @clause:sneak.none @for:attack
    Scenario: Sneak Attack has its conditions
      Given the attacker has Sneak Attack
      But a hit cannot be a Sneak Attack
      Then the verdict says: no Sneak Attack
      And note: It needs a hit with a finesse or ranged weapon, and either Advantage or else an ally beside the target and no Disadvantage.

    Scenario Outline: A rogue attacks
      Given a melee attack and the attacker has Sneak Attack
      And <situation>
      When I attack
      Then a hit <can> be a Sneak Attack
      And "sneak.none" <refusal>

      Examples:
        | situation                                                             | can    | refusal        |
        | an ally is not next to the target                                     | cannot | applies        |
        | a prone target                                                        | can    | does not apply |
        | a prone target and an unarmed strike                                  | cannot | applies        |
        | a prone target and a heavy weapon                                     | cannot | applies        |
        | a prone target and behind total cover                                 | cannot | applies        |
        | an ally is next to the target                                         | can    | does not apply |
        | an ally is next to the target and behind total cover                  | cannot | applies        |
        | an ally is next to the target and a spell attack                      | cannot | applies        |
        | an ally is next to the target and a prone attacker                    | cannot | applies        |
        | an ally is next to the target and a prone attacker and a prone target | can    | does not apply |

    Scenario Outline: It takes a hit
      When I ask "attack --ranged --distance 30 --sneak-attack --advantage <flags>"
      Then a hit <can> be a Sneak Attack

      Examples:
        | flags                     | can    |
        | --roll 18 --ac 18         | can    |
        | --roll 17 --ac 18         | cannot |
        | --roll 5                  | can    |
        | --ac 18                   | can    |
        | --natural 2               | can    |
        | --natural 1               | cannot |
        | --target elsewhere        | cannot |
        | --underwater --long-range | cannot |

    Scenario: A heavy crossbow is still a ranged weapon
      When I ask "attack --ranged --distance 30 --heavy --dexterity 16 --sneak-attack --advantage"
      Then a hit can be a Sneak Attack

    Scenario Outline: Friends are about, but perhaps not close enough
      When I ask "attack --sneak-attack <flags>"
      Then the answer depends on whether an ally is next to the target

      Examples:
        | flags                      |
        | --into-melee --distance 30 |
        | --melee --flanking         |
        | --melee --allies 1         |

    Scenario Outline: Anyone else attacks
      Given a melee attack and <situation>
      When I attack
      Then a hit cannot be a Sneak Attack
      And "sneak.none" does not apply

      Examples:
        | situation                     |
        | a prone target                |
        | an ally is next to the target |

  Rule: Archery helps ranged weapons
    Source: Classes > Fighter > Fighting Style > Archery

    A thrown axe is a melee weapon, and a spell is no weapon at all.

    @clause:archery.bonus
    Scenario: The Archery fighting style
      Given the attacker has Archery
      And a ranged attack
      But not a spell attack
      And not a thrown melee weapon
      Then +2 to hit

    Scenario Outline: What Archery helps
      Given the attacker has Archery and <attack> 10 feet away
      When I attack
      Then the attack modifier is <bonus>

      Examples:
        | attack                             | bonus |
        | a ranged attack                    | 2     |
        | a melee attack                     | 0     |
        | a ranged attack and a spell attack | 0     |
        | a thrown melee weapon              | 0     |

  Rule: The Grappler feat helps against whoever the attacker holds
    Source: Feats > Grappler

    @clause:grappler.advantage @for:attack
    Scenario: A Grappler strikes the creature it holds
      Given the attacker has Grappler
      And the target is grappled
      And the attacker is the one who holds the target
      Then Advantage

    Scenario Outline: Whose grip it is
      When I ask "attack --melee <flags>"
      Then the roll <result>

      Examples:
        | flags                                               | result        |
        | --feat grappler --target grappled --own-grapple     | has Advantage |
        | --feat grappler --target grappled --not-own-grapple | is normal     |
        | --feat grappler --own-grapple                       | has Advantage |
        | --feat grappler                                     | is normal     |
        | --target grappled --own-grapple                     | is normal     |
