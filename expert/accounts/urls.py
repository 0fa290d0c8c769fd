from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from expert.accounts import link_views, own_views, people_views

app_name = "accounts"
urlpatterns = [
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", own_views.PasswordView.as_view(), name="password"),
    path("address/", own_views.AddressView.as_view(), name="address"),
    path("link/<str:secret>/", link_views.open_link, name="link"),
    path("work/", own_views.work, name="work"),
    path("organisations/<int:pk>/", people_views.people, name="people"),
]
