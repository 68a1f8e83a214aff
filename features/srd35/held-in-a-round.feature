@for:turn
Feature: A round while held
  Source: Conditions

  @entry:grappling,pinned,helpless
  Rule: The held cannot walk away
    Source: Combat II > Grapple > Grappling Consequences

    @clause:held.no-move @for:turn,move
    Scenario: A grappler cannot move normally
      Given the character is grappling
      And the character moves some distance or the turn includes taking a 5-foot step
      Then it is not allowed: in a grapple you move only by winning a grapple check

    @clause:held.limited
    Scenario: A grapple allows only some actions
      Given the character is grappling
      And the turn includes reading a scroll, picking up an item, retrieving a stored item or reloading
      Then it is not allowed: that is not among the few actions that a grapple allows

    @clause:held.in-pin
    Scenario: The pinned are held immobile
      Given the character is pinned
      And the turn includes attacking, making a full attack, drinking a potion or standing up
      Then it is not allowed: a pinned character is held immobile, and must first escape the pin

    @clause:held.says
    Scenario: A grapple sets its own terms
      Given the character is grappling
      Then the verdict says: the limits of the grapple still apply

    @clause:held.bound @for:turn,move,stand
    Scenario: A helpless character is at its foe's mercy
      Given the character is helpless
      And "idle" does not apply
      Then it is not allowed: a helpless character is in no state to move or fight

    @clause:held.deeds @for:turn
    Scenario: Some deeds need only the mind, or the voice
      Given the character is bound or paralyzed
      Then the number of deeds goes up by the standard actions needed plus the move actions needed
      And the number of deeds goes up by the full-round actions needed plus the free actions needed
      And the number of deeds goes up by taking a 5-foot step
      And the deeds of the mind go up by maintaining a spell plus ceasing to concentrate plus using a spell-like ability
      And the deeds of the voice go up by speaking plus casting a spell plus casting a quickened spell
      And the deeds of the voice go up by casting a 1-round spell plus casting a spontaneous metamagic spell

    @clause:held.voice @for:turn
    Scenario: Bonds do not stop the voice or the mind
      Source: Combat I > Cast a Spell > Spell Components

      Given the character is bound
      And the number of deeds is at least 1
      And the number of deeds is equal to the deeds of the mind plus the deeds of the voice
      Then "held.bound" is set aside

    @clause:held.gestures @for:turn
    Scenario: The bound cannot gesture
      Source: Combat I > Cast a Spell > Spell Components

      Given "held.voice" applies
      And the deeds of the voice are more than speaking
      Then the verdict says: whoever is bound can cast only a spell with no somatic component

    @clause:held.mind @for:turn
    Scenario: The paralyzed may take purely mental actions
      Source: Conditions > Paralyzed

      Given the character is paralyzed
      And the number of deeds is at least 1
      And the number of deeds is equal to the deeds of the mind
      Then "idle.paralyzed" and "held.bound" are set aside

    Scenario Outline: What is left to the helpless
      Given the character is <state>
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | state     | deeds                                          | verdict     |
        | bound     | casting a spell and casting a quickened spell  | allowed     |
        | bound     | casting a 1-round spell and speaking           | allowed     |
        | bound     | casting a spontaneous metamagic spell          | allowed     |
        | bound     | maintaining a spell                            | allowed     |
        | bound     | casting a spell and moving                     | not allowed |
        | bound     | speaking and taking a 5-foot step              | not allowed |
        | paralyzed | maintaining a spell and ceasing to concentrate | allowed     |
        | paralyzed | using a spell-like ability                     | allowed     |
        | paralyzed | speaking                                       | not allowed |
        | paralyzed | using a spell-like ability and moving          | not allowed |

    Scenario Outline: No exception is made for anyone else, or for an empty turn
      Given <scene>
      When I take my turn
      Then "<clause>" does not apply

      Examples:
        | scene                                                            | clause        |
        | the turn includes casting a spell                                | held.deeds    |
        | the character is paralyzed and the turn includes speaking        | held.voice    |
        | the character is bound                                           | held.voice    |
        | the character is paralyzed and the turn includes casting a spell | held.gestures |
        | the character is bound and the turn includes maintaining a spell | held.mind     |
        | the character is paralyzed                                       | held.mind     |

    Scenario: A shout needs no gesture
      Given the character is bound
      And the turn includes speaking
      When I take my turn
      Then "held.gestures" does not apply

    Scenario: Tied hands make no gestures
      Given the character is bound
      And the turn includes casting a spell
      When I take my turn
      Then the verdict includes "no somatic component"

    Scenario: Can a caster who is tied up still cast?
      Answer: Yes, but only a spell with no somatic component. Bonds stop gestures, and do not stop speech.

      Given the character is bound
      And the turn includes casting a spell
      When I take my turn
      Then it is allowed

    Scenario Outline: Going nowhere
      Given the character is <state>
      And the turn includes <deed>
      When I take my turn
      Then "<clause>" <result>

      Examples:
        | state     | deed                     | clause       | result         |
        | grappling | moving                   | held.no-move | applies        |
        | pinned    | taking a 5-foot step     | held.no-move | applies        |
        | grappling | speaking                 | held.no-move | does not apply |
        | grappling | reading a scroll         | held.limited | applies        |
        | grappling | picking up an item       | held.limited | applies        |
        | grappling | retrieving a stored item | held.limited | applies        |
        | grappling | reloading                | held.limited | applies        |
        | grappling | speaking                 | held.limited | does not apply |
        | grappling | speaking                 | held.says    | applies        |
        | shaken    | speaking                 | held.says    | does not apply |
        | pinned    | attacking                | held.in-pin  | applies        |
        | pinned    | making a full attack     | held.in-pin  | applies        |
        | pinned    | drinking a potion        | held.in-pin  | applies        |
        | pinned    | standing up              | held.in-pin  | applies        |
        | pinned    | casting a spell          | held.in-pin  | does not apply |
        | grappling | attacking                | held.in-pin  | does not apply |
        | bound     | moving                   | held.bound   | applies        |
        | paralyzed | moving                   | held.bound   | does not apply |

    Scenario: Can I take a 5-foot step while grappling?
      Answer: No. You cannot move normally in a grapple. You must win a grapple check to move it or to escape.

      Given the character is grappling
      And the turn includes taking a 5-foot step
      When I take my turn
      Then it is not allowed
